package tiltbox.physics.lander;

/** The operator's choice. It never changes the vehicle or the ring. */
public enum LanderDifficulty {
    EASY(0.7, 1.3, 1.5),
    NORMAL(1, 1, 1),
    HARD(1.15, 0.85, 0.8);

    /** Scales wind, gusts, swell and the start's offset. */
    final double weather;

    /** Scales the limits on closing speed, drift, tilt and spin. */
    final double tolerance;

    /** Scales the height that BURN keeps in hand. */
    final double room;

    LanderDifficulty(double weather, double tolerance, double room) {
        this.weather = weather;
        this.tolerance = tolerance;
        this.room = room;
    }
}
