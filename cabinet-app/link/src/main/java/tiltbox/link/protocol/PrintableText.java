package tiltbox.link.protocol;

import java.text.Normalizer;
import java.util.regex.Pattern;
import tiltbox.hal.io.BadInputException;

/** Keeps names and messages to one line of visible characters, for a page, a terminal and the cabinet's screen alike. */
public final class PrintableText {
    public static final int LONGEST_NAME = 40;

    private static final int LONGEST_MESSAGE = 200;

    /** Controls, the marks that hide or reverse text, lone surrogates, private characters and line breaks. */
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Co}\\p{Zl}\\p{Zp}]");

    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

    private PrintableText() {}

    /** A league's or a cabinet's name as a person typed it, tidied. */
    public static String name(String typed) {
        String name = Normalizer.normalize(SPACES.matcher(typed).replaceAll(" ").strip(), Normalizer.Form.NFC);
        if (!isName(name)) {
            throw new BadInputException(
                    "a name has 1 to " + LONGEST_NAME + " characters, and none that is invisible or a control");
        }
        return name;
    }

    public static boolean isName(String text) {
        return !text.isBlank()
                && text.codePointCount(0, text.length()) <= LONGEST_NAME
                && !UNSEEN.matcher(text).find();
    }

    /** As much of a stranger's message as can be shown. */
    public static String message(String text) {
        String start = text.substring(0, Math.min(text.length(), LONGEST_MESSAGE));
        return UNSEEN.matcher(start).replaceAll(" ").strip();
    }
}
