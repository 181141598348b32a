package tiltbox.physics.lander;

/** The ways to lose a vehicle, each with the limit that was passed. Of several at once, the first here is named. */
public enum CrashCause {
    /** Metres from the centre, and in the water. */
    DITCHED,
    /** Closing speed on the surface, m/s. */
    HARD,
    /** Drift, m/s. */
    SIDEWAYS,
    /** Radians from upright. */
    TILTED,
    /** Radians a second. */
    SPIN,
    /** Metres from the centre. */
    MISSED,
    /** Seconds in the air. */
    TIMEOUT;

    double limit(LandingSite site, LanderDifficulty difficulty) {
        return switch (this) {
            case DITCHED, MISSED -> site.ringRadius();
            case HARD -> 9 * difficulty.tolerance;
            case SIDEWAYS -> 6 * difficulty.tolerance;
            case TILTED -> Math.toRadians(12) * difficulty.tolerance;
            case SPIN -> 0.25 * difficulty.tolerance;
            case TIMEOUT -> 60;
        };
    }
}
