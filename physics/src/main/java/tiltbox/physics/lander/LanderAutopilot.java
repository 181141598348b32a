package tiltbox.physics.lander;

/** A machine at the controls: proportional steering, no delay, and the engines pulsed sixty times a second. */
public final class LanderAutopilot implements LanderPilot {
    private static final double TURN_PER_RADIAN = 12;
    private static final double ANTICIPATION = 0.6; // s

    private final Guidance guidance;
    private double turn;
    private boolean burn;

    public LanderAutopilot() {
        this(Guidance.SHOWN);
    }

    LanderAutopilot(Guidance guidance) {
        this.guidance = guidance;
    }

    @Override
    public void look(InstrumentPanel panel) {
        turn = turnTowards(guidance.aim(panel), panel);
        burn = panel.burnDue();
    }

    static double turnTowards(double tilt, InstrumentPanel panel) {
        return Math.clamp(TURN_PER_RADIAN * (tilt - panel.tilt() - ANTICIPATION * panel.spin()), -1, 1);
    }

    @Override
    public double turn() {
        return turn;
    }

    @Override
    public boolean burn() {
        return burn;
    }
}
