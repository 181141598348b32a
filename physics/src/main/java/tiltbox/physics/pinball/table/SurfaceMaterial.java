package tiltbox.physics.pinball.table;

/** How a surface gives a ball back. */
enum SurfaceMaterial {
    /** Steel guides and painted wood: dull and slippery. */
    STEEL(0.35, 0.10, 0.04),
    /** Targets and bumper skirts. */
    PLASTIC(0.50, 0.15, 0.08),
    RUBBER(0.85, 0.30, 0.25),
    /** Thicker and softer than a post's ring, and grippy enough to hold a cradled ball. */
    FLIPPER_RUBBER(0.72, 0.35, 0.30),
    /** The pad behind the scoop and the tip of the plunger. */
    FOAM(0.10, 0.10, 0.10);

    // Below this a ball settles; otherwise it would chatter for ever in bounces too small to see.
    private static final double SETTLES = 0.02; // m/s

    private final double liveliest;
    private final double hysteresis;
    final double friction;

    /**
     * @param liveliest restitution at a gentle touch
     * @param hysteresis how fast that falls with impact speed, per m/s: a hard hit squeezes further and loses more
     */
    SurfaceMaterial(double liveliest, double hysteresis, double friction) {
        this.liveliest = liveliest;
        this.hysteresis = hysteresis;
        this.friction = friction;
    }

    double restitution(double impactSpeed) {
        return impactSpeed < SETTLES ? 0 : liveliest / (1 + hysteresis * impactSpeed);
    }
}
