package tiltbox.hal.conditioning.coin;

import java.util.Comparator;
import java.util.List;
import tiltbox.hal.io.WireName;

/**
 * What a ccTalk acceptor says of itself.
 *
 * @param country the two letters of its first coin; empty if it knows only tokens
 * @param coins by position, the first being position 1
 * @param packed whether its credit events carry values in place of positions
 */
@WireName("MechIdentity")
public record MechIdentity(
        String maker, String product, String software, long serial, String country, List<Coin> coins, boolean packed)
        implements CoinNotice {
    /** The slot's name in events and audits, and the subject of its faults. */
    public static final String SLOT = "cctalk";

    private static final int PACKED_TOKEN = 255;
    private static final Coin UNKNOWN = new Coin("", 0, false);

    /** Its value is in the minor units of its own country: 0 for a token, and where it is not known. */
    public record Coin(String id, int value, boolean token) {
        /** Whether it is money anywhere. */
        public boolean accepted() {
            return token || value > 0;
        }

        /** Whether it is money in a cabinet that takes this country's coins. */
        public boolean spendsIn(String country) {
            return token || (value > 0 && id.startsWith(country));
        }
    }

    public boolean hasCoinsOf(String country) {
        return coins.stream().anyMatch(coin -> !coin.token() && coin.spendsIn(country));
    }

    /**
     * The coin that a credit event's first byte stands for. A packed value names no country, so it is taken for the
     * enabled country's if that has such a coin.
     */
    public Coin coin(int code, String enabledCountry) {
        if (!packed) {
            return code <= coins.size() ? coins.get(code - 1) : UNKNOWN;
        }
        if (code == PACKED_TOKEN) {
            return new Coin("token", 0, true);
        }
        int value = (code & 127) * (code > 127 ? 10 : 1);
        return coins.stream()
                .filter(coin -> value > 0 && coin.value() == value)
                .max(Comparator.comparing(coin -> coin.spendsIn(enabledCountry)))
                .orElse(UNKNOWN);
    }

    /** A bit for each position to enable. A coin whose credit event could not be read is left out. */
    public int positionsFor(String country) {
        int bits = 0;
        for (int i = 0; i < coins.size(); i++) {
            int value = coins.get(i).value();
            boolean readable = !packed || value <= 127 || (value % 10 == 0 && value / 10 < 127);
            bits |= readable && coins.get(i).spendsIn(country) ? 1 << i : 0;
        }
        return bits;
    }
}
