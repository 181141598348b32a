package tiltbox.hal.io;

/** Where every source delivers, each input with the time at which it really happened. */
public interface RawInputs {
    /**
     * An edge, bounce and all. Two in a row may have the same direction, where the kernel merged those between. A
     * contact found closed at power-on is reported at time 0.
     */
    void contact(long micros, Input input, boolean closed);

    /** One sample in m/s², gravity included: x right, y away from the player, z up. */
    void accel(long micros, double x, double y, double z);

    /** An analogue stick or a mouse, from -100 (full left) to 100. */
    void steer(long micros, Seat seat, int percent);

    /** A push on the simulated cabinet; strength 1 is the standard shove. */
    void shove(long micros, ShoveDirection direction, double strength);

    void notice(long micros, Notice notice);
}
