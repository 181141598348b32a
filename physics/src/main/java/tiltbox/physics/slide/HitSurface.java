package tiltbox.physics.slide;

/** What a body can hit. To the solver they differ only in these two numbers. */
public enum HitSurface {
    SLIDE(0.02, 0.3),
    TARMAC(0.75, 0.25),
    BODY(0.1, 0.4);

    final double friction;
    final double restitution;

    HitSurface(double friction, double restitution) {
        this.friction = friction;
        this.restitution = restitution;
    }
}
