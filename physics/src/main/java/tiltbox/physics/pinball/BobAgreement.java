package tiltbox.physics.pinball;

/** Whether the simulated bob has been foretelling a real ring. After a surprise, it must get a touch right again. */
final class BobAgreement {
    /** A real touch is foreseen if the simulated swing is at least this. */
    private static final double NEAR_RING = 0.6 * TiltBob.CLEARANCE;

    /** Touches within this many milliseconds of each other are the same one. */
    private static final int SAME_TOUCH = 1000;

    private static final int LONG_AGO = -1_000_000;

    private long now;
    private long realAt = LONG_AGO;
    private long simulatedAt = LONG_AGO;
    private long surprisedAt = LONG_AGO;
    private boolean holds = true;

    /**
     * Advances one millisecond.
     *
     * @param swing of a simulated bob with no ring, in metres
     */
    void step(boolean realTouch, boolean simulatedTouch, double swing) {
        now++;
        realAt = realTouch ? now : realAt;
        simulatedAt = simulatedTouch ? now : simulatedAt;
        boolean unforeseen = realTouch && swing < NEAR_RING;
        boolean unconfirmed = now == simulatedAt + SAME_TOUCH && realAt < simulatedAt - SAME_TOUCH;
        if (unforeseen || unconfirmed) {
            surprisedAt = now;
            holds = false;
        } else if (Math.abs(realAt - simulatedAt) <= SAME_TOUCH
                && Math.min(realAt, simulatedAt) > surprisedAt + SAME_TOUCH) {
            holds = true;
        }
    }

    boolean holds() {
        return holds;
    }
}
