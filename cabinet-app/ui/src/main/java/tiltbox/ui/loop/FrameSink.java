package tiltbox.ui.loop;

import tiltbox.ui.display.Painter;

/** Where the loop's frames go. */
public interface FrameSink extends AutoCloseable {
    /** The time between refreshes. */
    long refreshMicros();

    void draw(long micros, Painter painter);

    /** Hands the frame over, and may wait for the refresh that shows it. */
    void show(long micros);

    /** Lets go of a monitor that it opened itself. */
    @Override
    default void close() {}
}
