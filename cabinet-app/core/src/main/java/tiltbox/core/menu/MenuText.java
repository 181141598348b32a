package tiltbox.core.menu;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import tiltbox.core.machine.Cabinet;
import tiltbox.core.machine.MachineAdjustments;
import tiltbox.core.machine.MenuMode;
import tiltbox.games.Game;

/** Names and figures as the menu writes them. */
public final class MenuText {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEE d MMM uuuu", Locale.US);
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern("d MMM uuuu HH:mm", Locale.US);

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu MM dd HHmm", Locale.US);

    private MenuText() {}

    /** "flip_left" becomes "Flip left". */
    public static String plain(String name) {
        String lower = name.toLowerCase(Locale.ROOT).replace('_', ' ');
        return lower.isEmpty() ? "" : Character.toUpperCase(lower.charAt(0)) + lower.substring(1);
    }

    /** A game's title, from its id. Any other name is made {@link #plain}. */
    public static String game(MenuMode menu, String id) {
        return menu.allGames().stream()
                .filter(game -> game.profile().id().equals(id))
                .map(MenuText::game)
                .findFirst()
                .orElse(plain(id));
    }

    public static String game(Game<?> game) {
        return game.profile().title().toString();
    }

    /** With a full stop, whether or not it had one. */
    public static String sentence(String text) {
        return text.isEmpty() || text.endsWith(".") ? text : text + ".";
    }

    /** For a noun whose plural adds an s. */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** For an export or a backup: the cabinet's name and the time, in letters that any file system takes. */
    public static String fileName(Cabinet cabinet) {
        String name =
                "tiltbox " + cabinet.adjustments().get(MachineAdjustments.NAME) + " " + STAMP.format(cabinet.date());
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }

    public static String millis(long micros) {
        return String.format(Locale.ROOT, "%.1f ms", micros / 1000.0);
    }

    public static String day(LocalDate day) {
        return DAY.format(day);
    }

    public static String moment(LocalDateTime at) {
        return MOMENT.format(at);
    }

    /** A date as the books hold it, or empty for never. */
    public static String moment(String stored) {
        try {
            return stored.isEmpty() ? "never" : moment(LocalDateTime.parse(stored));
        } catch (DateTimeParseException _) {
            return stored;
        }
    }
}
