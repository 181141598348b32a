package tiltbox.runtime;

import tiltbox.core.machine.AttractMode;
import tiltbox.core.machine.Mode;
import tiltbox.core.machine.ResultMode;

/**
 * Has old garbage collected at a cut between two pages of attract mode or, on a cabinet too busy to show that, as a result
 * begins. A full collection takes a frame or two. Left to itself it would come once the heap had grown to its limit, most
 * likely in a game.
 */
final class GcScheduler {
    private static final long WORTHWHILE_BYTES = 12 << 20;
    /** A player may hear the gap. One game of Long Haul leaves about 20 MB. */
    private static final long PRESSING_BYTES = 32 << 20;

    private static final int CUT_MILLIS = 10;

    private long keptBytes;
    private boolean onResult;

    void look(Mode mode) {
        boolean resultBegins = mode instanceof ResultMode && !onResult;
        onResult = mode instanceof ResultMode;
        if (mode instanceof AttractMode attract && attract.pageMillis() < CUT_MILLIS) {
            collectBeyond(WORTHWHILE_BYTES);
        } else if (resultBegins) {
            collectBeyond(PRESSING_BYTES);
        }
    }

    private void collectBeyond(long bytes) {
        if (usedBytes() > keptBytes + bytes) {
            System.gc();
            keptBytes = usedBytes();
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
