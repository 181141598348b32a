package tiltbox.framebench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tiltbox.core.readings.FrameStatistics;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.ui.loop.FrameLoop;
import tiltbox.ui.loop.FrameSink;
import tiltbox.ui.loop.FrameTimes;

/** A tour from power-on under the cabinet's own loop, on real time. */
public final class LiveSceneTour {
    private final SceneTour tour;
    private final PowerOnClock clock = new PowerOnClock();
    private final FrameTimes times = new FrameTimes();
    private final FrameLoop loop;

    /** Time that was passed over, waiting for abandoned games to end. */
    private long skippedMicros;

    public LiveSceneTour(SceneTour tour, FrameSink sink) {
        this.tour = tour;
        loop = new FrameLoop(
                clock, micros -> tour.advanceTo(micros + skippedMicros), sink, tour.screen(), times, tour::occasion);
    }

    /** The frames of each visit to each scene, in the order in which the scenes were first met. */
    public Map<String, List<FrameStatistics>> visits() {
        Map<String, List<FrameStatistics>> visits = new LinkedHashMap<>();
        while (!tour.over()) {
            String scene = scene();
            times.reset();
            loop.runUntil(() -> tour.abandoned() || !scene.equals(scene()));
            visits.computeIfAbsent(scene, _ -> new ArrayList<>()).add(times.reading());
            if (tour.abandoned()) {
                skipToItsEnd();
            }
        }
        return visits;
    }

    private String scene() {
        return tour.isWarmingUp() ? "power-on" : tour.scene();
    }

    private void skipToItsEnd() {
        while (tour.abandoned()) {
            tour.advanceTo(tour.micros() + FrameStatistics.USUAL_REFRESH_MICROS);
        }
        skippedMicros = tour.micros() - clock.micros();
        // The loop has stood still meanwhile, so this frame is late through no fault of a scene's, and is not counted.
        loop.frame();
    }
}
