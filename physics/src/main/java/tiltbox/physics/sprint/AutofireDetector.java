package tiltbox.physics.sprint;

/** Knows a machine by its evenness: no hand keeps forty taps within a millisecond of one rhythm. */
final class AutofireDetector {
    private static final int TAPS = 40;
    private static final long SPREAD_MICROS = 1000;

    private final long[] gaps = new long[TAPS - 1];
    private int taps;
    private long lastMicros;

    /** Takes the next tap, and says whether it is the last of forty that a machine made. */
    boolean betrayedBy(long micros) {
        gaps[taps++ % gaps.length] = micros - lastMicros;
        lastMicros = micros;
        if (taps < TAPS) {
            return false;
        }
        long shortest = Long.MAX_VALUE;
        long longest = 0;
        for (long gap : gaps) {
            shortest = Math.min(shortest, gap);
            longest = Math.max(longest, gap);
        }
        return longest - shortest < SPREAD_MICROS;
    }
}
