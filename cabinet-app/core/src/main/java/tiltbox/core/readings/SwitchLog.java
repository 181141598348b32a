package tiltbox.core.readings;

/**
 * What one wire has done, before any debouncing. Edges that follow each other closely are one movement of the switch,
 * and all but the first of them are its bounce. Times are microseconds.
 */
public final class SwitchLog {
    /** A wire that has kept its level for this long has settled. No finger taps as fast. */
    private static final long SETTLED = 10_000;

    private static final long NEVER = -SETTLED;

    private final int[] edgeOffsets = new int[32];
    private final boolean[] edgeLevels = new boolean[edgeOffsets.length];
    private int edges;
    private boolean closed;
    private boolean closing;
    private int closures;
    private long closedAt;
    private long movedAt;
    private long edgeAt = NEVER;
    private long bounce;
    private long width;

    public void edge(long micros, boolean nowClosed) {
        if (micros == 0) {
            closed = nowClosed; // the level at power-on
            return;
        }
        if (micros - edgeAt >= SETTLED) {
            // An opening with no closing before it was a touch too brief for the kernel to see both edges.
            closing = nowClosed || !closed;
            movedAt = micros;
            if (closing) {
                closures++;
                closedAt = micros;
                bounce = 0;
                edges = 0;
            } else {
                width = micros - closedAt;
            }
        }
        if (nowClosed == closing) {
            bounce = Math.max(bounce, micros - movedAt);
        } else if (closing) {
            width = micros - closedAt;
        }
        if (closing && edges < edgeOffsets.length) {
            edgeOffsets[edges] = (int) Math.min(Integer.MAX_VALUE, micros - closedAt);
            edgeLevels[edges++] = nowClosed;
        }
        closed = nowClosed;
        edgeAt = micros;
    }

    public boolean closed() {
        return closed;
    }

    /** Since power-on. */
    public int closures() {
        return closures;
    }

    /** The longer of the last closure's two bounces, as it closed and as it opened. */
    public long bounce() {
        return bounce;
    }

    /** How long the last closure lasted, or has lasted by now. */
    public long width(long now) {
        return closed ? now - closedAt : width;
    }

    /** The time of the last edge; negative if there has been none. */
    public long lastEdge() {
        return edgeAt;
    }

    /** How many edges of the last closing are kept. */
    public int edges() {
        return edges;
    }

    /** From the first of them. */
    public int edgeOffset(int index) {
        return edgeOffsets[index];
    }

    public boolean edgeClosed(int index) {
        return edgeLevels[index];
    }
}
