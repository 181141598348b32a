package tiltbox.hal.io;

/** Ignores every input, for a listener that wants only a few. Whatever must pass them all on implements the interface. */
public abstract class IgnoredInputs implements RawInputs {
    @Override
    public void contact(long micros, Input input, boolean closed) {}

    @Override
    public void accel(long micros, double x, double y, double z) {}

    @Override
    public void steer(long micros, Seat seat, int percent) {}

    @Override
    public void shove(long micros, ShoveDirection direction, double strength) {}

    @Override
    public void notice(long micros, Notice notice) {}
}
