package tiltbox.games.settings;

/**
 * One thing that an operator can change.
 *
 * @param key its name on the command line and in the store, such as {@code tilt.warnings}
 * @param label two or three words for a menu
 * @param help one line that says what it does
 */
public record Adjustment<T>(String key, String label, String help, ValueRange<T> range, T standard) {
    public static Adjustment<Integer> whole(
            String key, String label, String help, int standard, int min, int max, String unit) {
        return new Adjustment<>(key, label, help, new ValueRange.Whole(min, max, unit), standard);
    }

    public static Adjustment<Boolean> flag(String key, String label, String help, boolean standard) {
        return new Adjustment<>(key, label, help, new ValueRange.Flag(), standard);
    }

    public static <E extends Enum<E>> Adjustment<E> choice(String key, String label, String help, E standard) {
        return new Adjustment<>(key, label, help, new ValueRange.Choice<>(standard.getDeclaringClass()), standard);
    }

    public static Adjustment<String> text(String key, String label, String help, int longest) {
        return new Adjustment<>(key, label, help, new ValueRange.Text(longest), "");
    }

    public String standardText() {
        return range.format(standard);
    }
}
