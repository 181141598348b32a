package tiltbox.games.lander;

import tiltbox.physics.lander.CrashCause;
import tiltbox.physics.lander.Flight;

/** The points for one landing. Each part is worth up to 1,000, and the level multiplies them all. */
public record LandingPoints(int accuracy, int softness, int propellant, int level) {
    /** For coming down whole at all. */
    public static final int LANDING = 1000;

    static LandingPoints of(Flight flight) {
        return new LandingPoints(
                points(1 - flight.figure(CrashCause.MISSED) / flight.limit(CrashCause.MISSED)),
                points(1 - flight.figure(CrashCause.HARD) / flight.limit(CrashCause.HARD)),
                points(flight.rocket().tank() / flight.level().tank()),
                flight.level().number());
    }

    private static int points(double share) {
        return 10 * (int) Math.round(100 * Math.clamp(share, 0, 1));
    }

    public int total() {
        return (LANDING + accuracy + softness + propellant) * level;
    }
}
