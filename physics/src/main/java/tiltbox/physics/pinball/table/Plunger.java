package tiltbox.physics.pinball.table;

/** The spring plunger: the longer it is held, the further it is drawn. */
public final class Plunger {
    /** A hold of this many milliseconds draws it fully. */
    public static final int FULL_DRAW = 1200;
    /** How far from {@link Shooter#drawFor} a draw may be and still find its lane. */
    public static final double LANE_MARGIN = 0.03;

    private final Shooter shooter;
    private int held;

    public Plunger(Shooter shooter) {
        this.shooter = shooter;
    }

    /** One millisecond with the button so. Returns the speed of the shot on release, and otherwise 0. */
    public double step(boolean pulled) {
        if (pulled) {
            held = Math.min(held + 1, FULL_DRAW);
            return 0;
        }
        double speed = held > 0 ? shooter.speed(draw()) : 0;
        held = 0;
        return speed;
    }

    /** How far it is drawn, from 0 to 1. */
    public double draw() {
        return (double) held / FULL_DRAW;
    }
}
