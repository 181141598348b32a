package tiltbox.runtime;

import tiltbox.core.machine.AttractMode;
import tiltbox.core.machine.Mode;

/**
 * Has old garbage collected at a cut between two pages of attract mode. A full collection takes about a frame, and left
 * to itself would come whenever the heap filled, which is most likely in a game.
 */
final class GcScheduler {
    private static final long WORTHWHILE_BYTES = 12 << 20;
    private static final int CUT_MILLIS = 10;

    private long keptBytes;

    void look(Mode mode) {
        if (mode instanceof AttractMode attract
                && attract.pageMillis() < CUT_MILLIS
                && usedBytes() > keptBytes + WORTHWHILE_BYTES) {
            System.gc();
            keptBytes = usedBytes();
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
