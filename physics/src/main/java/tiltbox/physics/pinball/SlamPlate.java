package tiltbox.physics.pinball;

/** The weighted leaf switch that tells a kick from a nudge: only a hard blow that lasts can close it. */
public final class SlamPlate {
    private static final double THRESHOLD = 12.5; // m/s²
    private static final int HOLD_STEPS = 20;

    private int held;

    /** Advances one millisecond under this acceleration, in m/s². True on the step in which the plate closes. */
    public boolean step(double ax, double ay) {
        held = ax * ax + ay * ay > THRESHOLD * THRESHOLD ? Math.min(held + 1, HOLD_STEPS + 1) : 0;
        return held == HOLD_STEPS;
    }
}
