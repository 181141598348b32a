package tiltbox.hal.conditioning.coin;

import tiltbox.hal.text.Text;

/**
 * An error event of a ccTalk acceptor, in an operator's words.
 *
 * @param concern whether someone should look at the acceptor
 */
public record MechError(Text words, Concern concern) {
    /** How much an error matters. */
    public enum Concern {
        ROUTINE,
        JAM,
        FRAUD
    }

    /** An inhibited coin has a code for each position; the books count them as one. */
    public static int plain(int code) {
        return code >= 128 && code <= 159 ? 2 : code;
    }

    public static MechError of(int code) {
        int known = plain(code);
        Text words = Text.of("mech_error." + known);
        return switch (known) {
            case 1, 2, 3, 8, 9, 10, 11, 12, 13, 22, 33, 34, 37, 38, 253, 254 -> new MechError(words, Concern.ROUTINE);
            case 4, 5, 6, 7, 14, 15, 21, 26, 27, 28, 29, 30, 31, 32, 35, 36, 39, 255 ->
                new MechError(words, Concern.JAM);
            case 16, 17, 18, 19, 20, 23, 24, 25, 40 -> new MechError(words, Concern.FRAUD);
            default -> new MechError(Text.of("mech_error.other", code), Concern.ROUTINE);
        };
    }
}
