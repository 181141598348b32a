package tiltbox.physics.pinball.pilot;

/**
 * How well an autopilot plays.
 *
 * @param timingError the deviation of every press and shove from the moment that it meant, in ms
 * @param reaction for this many ms after a hard bounce, the error is doubled
 * @param aims whether it picks shots, cradles and plunges for a lane; otherwise it just hits the ball hard
 */
public record PilotSkill(double timingError, int reaction, boolean aims, boolean nudges) {
    public static final PilotSkill NOVICE = new PilotSkill(55, 300, false, false);
    public static final PilotSkill REGULAR = new PilotSkill(28, 250, true, false);
    public static final PilotSkill GOOD = new PilotSkill(12, 200, true, true);

    public PilotSkill withoutNudging() {
        return new PilotSkill(timingError, reaction, aims, false);
    }
}
