package tiltbox.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import tiltbox.app.games.Game;
import tiltbox.app.loop.FrameTimes;
import tiltbox.app.loop.FrameTimes.Reading;
import tiltbox.app.loop.Glass;
import tiltbox.app.loop.Loop;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.physics.study.Table;

/** Whether each scene holds the monitor's rate: the cabinet's own loop, on real time, tours it from power-on. */
final class SteadyBench {
    private final Catalogue catalogue;
    private final List<Game<?>> games;

    /** Time that the tour has passed over, waiting for abandoned games to end. */
    private long skippedMicros;

    SteadyBench(Catalogue catalogue, List<Game<?>> games) {
        this.catalogue = catalogue;
        this.games = games;
    }

    Table tour(Glass glass, double playSeconds) {
        Map<String, List<Reading>> visits = new LinkedHashMap<>();
        FrameTimes times = new FrameTimes();
        try (Tour tour = new Tour(catalogue, games, Tour.ROUND_SECONDS * games.size(), playSeconds)) {
            PowerOnClock clock = new PowerOnClock();
            Loop loop = new Loop(clock, micros -> tour.advanceTo(micros + skippedMicros), glass, tour.screen(), times);
            while (!tour.over()) {
                String scene = scene(tour);
                times.reset();
                loop.runUntil(() -> tour.abandoned() || !scene.equals(scene(tour)));
                visits.computeIfAbsent(scene, _ -> new ArrayList<>()).add(times.reading());
                if (tour.abandoned()) {
                    while (tour.abandoned()) {
                        tour.advanceTo(tour.micros() + Glass.USUAL_REFRESH_MICROS);
                    }
                    skippedMicros = tour.micros() - clock.micros();
                    // The loop has stood still meanwhile, so this frame is late by no fault of the scene.
                    loop.frame();
                }
            }
        }
        Table table = new Table(
                "Each scene on real time, in ms a frame on its slowest visit",
                "scene",
                "median",
                "99 %",
                "worst",
                "frames",
                "missed");
        visits.forEach((scene, readings) -> table.row(
                scene,
                slowest(readings, FrameTimes.Spread::median),
                slowest(readings, FrameTimes.Spread::percentile99),
                slowest(readings, FrameTimes.Spread::worst),
                readings.stream().mapToLong(reading -> reading.frame().count()).sum(),
                readings.stream().mapToLong(Reading::missedFrames).sum()));
        return table;
    }

    private static String scene(Tour tour) {
        return tour.isRehearsing() ? "power-on" : tour.scene();
    }

    private static String slowest(List<Reading> readings, ToLongFunction<FrameTimes.Spread> figure) {
        return BenchCommand.millis(
                readings.stream().map(Reading::frame).mapToLong(figure).max().orElseThrow());
    }
}
