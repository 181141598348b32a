package tiltbox.hal.trace;

import java.util.Locale;
import tiltbox.hal.io.BadInputException;

/** The words of one trace line, taken from the left. A word that begins with # begins a comment. */
final class LineTokens {
    private static final int LONGEST_QUOTED = 40;

    private final String line;
    private int at;

    LineTokens(String line) {
        this.line = line;
    }

    /** Spaces of any kind, and the byte order mark that Windows editors put first. */
    private static boolean isGap(char letter) {
        return letter <= ' ' || (letter > '~' && (Character.isSpaceChar(letter) || letter == '\uFEFF'));
    }

    static String quoted(String word) {
        return "'" + (word.length() > LONGEST_QUOTED ? word.substring(0, LONGEST_QUOTED) + "…" : word) + "'";
    }

    boolean hasMore() {
        while (at < line.length() && isGap(line.charAt(at))) {
            at++;
        }
        return at < line.length() && line.charAt(at) != '#';
    }

    /** The next word in lower case; {@code what} describes it, should it be missing. */
    String word(String what) {
        if (!hasMore()) {
            throw new BadInputException("the line ends where " + what + " should be");
        }
        int from = at;
        while (at < line.length() && !isGap(line.charAt(at)) && line.charAt(at) != '#') {
            at++;
        }
        return line.substring(from, at).toLowerCase(Locale.ROOT);
    }

    double number(String what, double least, double most) {
        String word = word(what);
        double value = Double.NaN;
        // Java would also take 0x1p3, 1d and 1f.
        if (word.indexOf('x') < 0 && word.charAt(word.length() - 1) <= '9') {
            try {
                value = Double.parseDouble(word);
            } catch (NumberFormatException _) {
                value = Double.NaN;
            }
        }
        if (value >= least && value <= most) {
            return value;
        }
        throw new BadInputException(what + " must be a number from " + (long) least + " to " + (long) most
                + (word.contains(",") ? " with a point for decimals and no commas" : "") + ", not " + quoted(word));
    }

    /** All that is left, as it was typed. */
    String rest() {
        hasMore();
        String rest = line.substring(at);
        at = line.length();
        return rest;
    }

    void finish() {
        if (hasMore()) {
            throw new BadInputException("unexpected " + quoted(rest().strip()) + "; a comment begins with #");
        }
    }
}
