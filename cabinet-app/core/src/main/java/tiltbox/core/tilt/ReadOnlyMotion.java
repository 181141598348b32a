package tiltbox.core.tilt;

/** What a screen may know of how the cabinet moves and leans. */
public interface ReadOnlyMotion {
    /** Whether a sensor's samples are arriving, and can be used. */
    boolean sensed();

    /** What it feels, before the turn and the gain. */
    SensedMotion sensor();

    /** How far the sensor slopes up towards the player's right. */
    double degreesRightUp();

    /** How far the sensor slopes up away from the player. */
    double degreesFarUp();
}
