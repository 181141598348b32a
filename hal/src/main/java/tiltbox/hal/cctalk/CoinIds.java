package tiltbox.hal.cctalk;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tiltbox.hal.conditioning.coin.MechIdentity;

/** Reads the six-character names that an acceptor has for its coins, such as US025A, EU200A and TK001A. */
final class CoinIds {
    private static final Pattern VALUE = Pattern.compile("(\\d*)([.mKMG]?)(\\d*)");
    private static final int MOST = 100_000_000;

    private CoinIds() {}

    /** The country of the first real coin, or empty. */
    static String country(List<String> ids) {
        return ids.stream()
                .filter(id -> !isToken(id) && value(id) > 0)
                .map(id -> id.substring(0, 2))
                .findFirst()
                .orElse("");
    }

    static MechIdentity.Coin coin(String id) {
        boolean token = isToken(id);
        return new MechIdentity.Coin(id, token ? 0 : value(id), token);
    }

    private static boolean isToken(String id) {
        return id.startsWith("TK") || id.equalsIgnoreCase("token");
    }

    /**
     * The multiplier stands where the decimal point would, and the last letter may be blank. 0 for an empty position, a
     * fraction of a minor unit, or more than any coin is worth.
     */
    private static int value(String id) {
        Matcher parts =
                VALUE.matcher(id.matches("[A-Z]{2}.{3,4}") ? id.substring(2, 5).strip() : "");
        if (!parts.matches()) {
            return 0;
        }
        int exponent = switch (parts.group(2)) {
            case "m" -> -3;
            case "K" -> 3;
            case "M" -> 6;
            case "G" -> 9;
            default -> 0;
        };
        BigDecimal value = new BigDecimal("0" + parts.group(1) + "." + parts.group(3)).scaleByPowerOfTen(exponent);
        return value.stripTrailingZeros().scale() > 0 || value.longValue() > MOST ? 0 : value.intValue();
    }
}
