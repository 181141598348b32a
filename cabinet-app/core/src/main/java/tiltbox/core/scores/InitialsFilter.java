package tiltbox.core.scores;

import java.util.List;
import java.util.Map;

/** Which initials a board will show. */
public final class InitialsFilter {
    public static final int LETTERS = 3;
    public static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    /** Obscenities, slurs and hate, in English and its commonest neighbours. Each is matched whole. */
    private static final List<String> REFUSED = List.of("""
            ANL ARS ASS AZZ BCH CNT COC COK COQ CUM CUN DCK DIC DIK DIQ DIX DYK FAG FAP FCK FCU FDP FFS FGT
            FKR FKU FKN FU FUC FUK FUQ FUU FUX GAY GFY GUK HOE HOR JAP JEW JIZ JZZ KIK KKK KNT KOC KOK KUM KYS NAZ NGA
            NGR NIG NZI PHK PIS PNS POO PUS SEX SHT SLT SPK SUC SUK SUX TIT TWT VAG WNK WOG WOP
            WTF XXX""".split("\\s+", -1));

    /** The letters for which a character can pass, besides itself. */
    private static final Map<Character, String> PASSES_FOR = Map.ofEntries(
            Map.entry('0', "O"),
            Map.entry('1', "IL"),
            Map.entry('2', "Z"),
            Map.entry('3', "E"),
            Map.entry('4', "A"),
            Map.entry('5', "S"),
            Map.entry('6', "GB"),
            Map.entry('7', "T"),
            Map.entry('8', "B"),
            Map.entry('9', "G"),
            Map.entry('V', "U"));

    private InitialsFilter() {}

    /** Whether these are up to three of the alphabet's characters, and spell nothing foul even with digits for letters. */
    public static boolean allowed(CharSequence initials) {
        return initials.length() <= LETTERS
                && initials.chars().allMatch(letter -> ALPHABET.indexOf(letter) >= 0)
                && REFUSED.stream().noneMatch(word -> spells(initials, word));
    }

    private static boolean spells(CharSequence initials, String word) {
        if (initials.length() != word.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            char typed = initials.charAt(i);
            if (typed != word.charAt(i) && PASSES_FOR.getOrDefault(typed, "").indexOf(word.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
