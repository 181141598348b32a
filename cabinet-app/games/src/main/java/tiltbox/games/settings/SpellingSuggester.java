package tiltbox.games.settings;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds what a mistyped name was meant to be. */
public final class SpellingSuggester {
    private SpellingSuggester() {}

    /** The known name that is the fewest edits away. */
    public static String nearest(String typed, Collection<String> known) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return known.stream()
                .min(Comparator.comparingInt(name -> edits(lower, name)))
                .orElseThrow();
    }

    private static int edits(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int k = 0; k < to.length(); k++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(k) ? 0 : 1);
                diagonal = row[k + 1];
                row[k + 1] = Math.min(replaced, Math.min(row[k], row[k + 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
