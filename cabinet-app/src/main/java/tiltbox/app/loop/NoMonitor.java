package tiltbox.app.loop;

import tiltbox.app.display.Painter;
import tiltbox.app.operator.readings.FrameStatistics;

/** For a cabinet on a test bench, which is meant to have no picture. */
public record NoMonitor() implements Glass {
    @Override
    public long refreshMicros() {
        return FrameStatistics.USUAL_REFRESH_MICROS;
    }

    @Override
    public void draw(long micros, Painter painter) {}

    @Override
    public void show(long micros) {}
}
