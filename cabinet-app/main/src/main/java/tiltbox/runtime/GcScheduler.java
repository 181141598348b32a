package tiltbox.runtime;

import tiltbox.core.machine.AttractMode;
import tiltbox.core.machine.Mode;
import tiltbox.core.machine.PlayMode;

/**
 * Has old garbage collected at a cut between two pages of attract mode or, on a cabinet too busy to show that, as a game
 * ends. A full collection takes a frame or two. Left to itself it would come once the heap had grown to its limit, most
 * likely in a game.
 */
final class GcScheduler {
    private static final long WORTHWHILE_BYTES = 12 << 20;
    /** A player may hear the gap. One game of Long Haul leaves about 20 MB. */
    private static final long PRESSING_BYTES = 32 << 20;

    private static final int CUT_MILLIS = 10;

    private long keptBytes;
    private boolean inGame;

    void look(Mode mode) {
        boolean gameEnds = inGame && !(mode instanceof PlayMode);
        inGame = mode instanceof PlayMode;
        if (mode instanceof AttractMode attract && attract.pageMillis() < CUT_MILLIS) {
            collectBeyond(WORTHWHILE_BYTES);
        } else if (gameEnds) {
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
