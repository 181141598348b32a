package tiltbox.ui.loop;

import java.util.concurrent.locks.LockSupport;
import tiltbox.core.readings.FrameStatistics;
import tiltbox.ui.display.OffScreen;
import tiltbox.ui.display.Painter;
import tiltbox.ui.display.Size;

/** Draws off screen, and then waits as a swap does on a monitor that refreshes 60 times a second. */
public record SimulatedRefresh(OffScreen camera, Size size) implements FrameSink {
    @Override
    public long refreshMicros() {
        return FrameStatistics.USUAL_REFRESH_MICROS;
    }

    @Override
    public void draw(long micros, Painter painter) {
        camera.draw(size, painter);
        camera.finish();
    }

    @Override
    public void show(long micros) {
        long period = 1000 * FrameStatistics.USUAL_REFRESH_MICROS;
        long now = System.nanoTime();
        long refresh = now - Math.floorMod(now, period) + period;
        for (; now < refresh; now = System.nanoTime()) {
            LockSupport.parkNanos(refresh - now);
        }
    }
}
