package tiltbox.core.readings;

import tiltbox.hal.io.WireName;

/**
 * The state of the computer, sent whenever it changes.
 *
 * @param version Tiltbox's
 * @param board as its device tree names it; empty on a PC
 * @param celsius the processor's, or {@link #UNKNOWN}
 * @param freeMebibytes on the disk that holds the books
 */
@WireName("Vitals")
public record ComputerVitals(
        String version, String board, int celsius, Supply supply, long freeMebibytes, long diskMebibytes)
        implements MeasurementNotice {
    public static final int UNKNOWN = -273;

    /** From here a Pi slows itself down. */
    public static final int THROTTLES_CELSIUS = 80;

    public enum Supply {
        GOOD,
        /** It has dipped within the last two seconds. */
        LOW,
        UNKNOWN
    }

    public boolean onPi() {
        return board.startsWith("Raspberry Pi");
    }
}
