package tiltbox.physics.pinball.pilot;

/**
 * How well an autopilot plays.
 *
 * @param timingError the deviation of every press and shove from the moment that it meant, in ms
 * @param reaction for this many ms after a hard bounce, the error is doubled
 * @param aims whether it picks shots, cradles and plunges for a lane; otherwise it just hits the ball hard
 */
public record Skill(double timingError, int reaction, boolean aims, boolean nudges) {
    public static final Skill NOVICE = new Skill(55, 300, false, false);
    public static final Skill REGULAR = new Skill(28, 250, true, false);
    public static final Skill GOOD = new Skill(12, 200, true, true);

    public Skill withoutNudging() {
        return new Skill(timingError, reaction, aims, false);
    }
}
