package tiltbox.hal.conditioning.coin;

import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.WireName;

/**
 * Which closures of one coin line are money.
 *
 * @param minMillis the least unbroken contact
 * @param maxMillis the longest closure, bounce included
 * @param gapMillis how long the line must stay open to end a closure; a shorter opening is bounce
 */
@WireName("CoinWidths")
public record CoinWidths(Input slot, int minMillis, int maxMillis, int gapMillis) implements CoinNotice {
    public CoinWidths {
        if (minMillis < 1 || maxMillis <= minMillis || maxMillis > 5000 || gapMillis < 1 || gapMillis > 500) {
            throw new BadInputException("the shortest pulse must be at least 1 ms, the longest more than that and at"
                    + " most 5000 ms, and the gap from 1 to 500 ms");
        }
    }

    /** Suits a coin switch, and any acceptor whose pulses last 20 to 100 ms. */
    public static CoinWidths standard(Input slot) {
        return new CoinWidths(slot, 10, 500, 10);
    }
}
