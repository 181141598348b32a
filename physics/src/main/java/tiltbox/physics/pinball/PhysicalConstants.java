package tiltbox.physics.pinball;

/** The two figures that every part of the model shares. */
public final class PhysicalConstants {
    /** m/s². */
    public static final double GRAVITY = 9.81;
    /** Seconds. */
    public static final double STEP = 0.001;

    private PhysicalConstants() {}
}
