package tiltbox.hal.conditioning.motion;

/**
 * The velocity that the output has given the cabinet along one axis. A real cabinet always ends at rest, so whatever is
 * left when the motion ends (from noise, clipping, or gravity seen while it leaned) is taken back.
 */
final class VelocityTracker {
    private static final double STEP_SECONDS = 0.001;

    /** In m/s²: about what a floor's friction does, and far from a slam. */
    private static final double HARDEST_BRAKE = 5;

    private static final int HEAD_START_MILLIS = 4;
    private static final int BRAKE_MILLIS = 12;

    /** No cabinet travels one way for longer; a velocity that does comes from a wrong zero. */
    private static final int LONGEST_MILLIS = 450;

    private static final double RUNAWAY_SECONDS = 0.1;

    /** A replay's resolution. Rounding here, and carrying the remainder, keeps rounding from leaving a velocity. */
    private static final double STEPS_PER_UNIT = 100;

    private double velocity;
    private double remainder;
    private int oneWayMillis;
    private boolean runaway;

    private double correction;
    private int correctionMillisLeft;

    /** Motion begins, at this velocity. */
    void start(double headStart) {
        correct(headStart - velocity, HEAD_START_MILLIS);
        oneWayMillis = 0;
        runaway = false;
    }

    void stop() {
        correct(-velocity, BRAKE_MILLIS);
        runaway = false;
    }

    double velocity() {
        return velocity;
    }

    boolean correcting() {
        return correctionMillisLeft > 0;
    }

    /** The output for a millisecond of motion. */
    double moving(double measured) {
        double leak = runaway ? Math.clamp(velocity / RUNAWAY_SECONDS, -HARDEST_BRAKE, HARDEST_BRAKE) : 0;
        double before = velocity;
        double output = advance(measured - leak);
        oneWayMillis = before * velocity > 0 ? Math.min(LONGEST_MILLIS, oneWayMillis + 1) : 0;
        runaway |= oneWayMillis == LONGEST_MILLIS;
        return output;
    }

    /** The output for a millisecond of rest: exactly 0 once the velocity has been taken back. */
    double resting() {
        return correcting() ? advance(0) : 0;
    }

    private double advance(double acceleration) {
        double output = acceleration;
        if (correcting()) {
            correctionMillisLeft--;
            output += correction;
        }
        velocity += output * STEP_SECONDS;
        double rounded = Math.rint((output + remainder) * STEPS_PER_UNIT) / STEPS_PER_UNIT;
        remainder += output - rounded;
        // Adding zero turns a negative zero into the plain one.
        return rounded + 0.0;
    }

    private void correct(double change, int millis) {
        correctionMillisLeft = Math.max(millis, (int) Math.ceil(Math.abs(change) / (HARDEST_BRAKE * STEP_SECONDS)));
        correction = change / (correctionMillisLeft * STEP_SECONDS);
    }
}
