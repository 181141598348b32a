package tiltbox.physics.lander;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tiltbox.physics.study.Plot;

/** Charts of the human-like pilot's first few attempts at a level. */
final class TrajectoryPlots {
    private static final int ATTEMPTS = 16;
    private static final int READINGS_A_POINT = 6;

    private TrajectoryPlots() {}

    static Plot paths(LanderLevel level) {
        return new Plot(
                "Level " + level.number() + ": paths of the human-like pilot",
                "distance from the ring's centre (m)",
                "height (m)",
                series(level, panel -> new Plot.Point(panel.offset(), panel.height())),
                List.of(new Plot.Mark(
                        "ring",
                        Plot.Axis.X,
                        -level.site().ringRadius(),
                        level.site().ringRadius())));
    }

    static Plot braking(LanderLevel level) {
        double limit = CrashCause.HARD.limit(level.site(), LanderDifficulty.NORMAL);
        return new Plot(
                "Level " + level.number() + ": closing speed on the way down",
                "closing speed (m/s)",
                "height (m)",
                series(level, panel -> new Plot.Point(panel.closing(), panel.height())),
                List.of(new Plot.Mark("limit", Plot.Axis.X, limit, limit)));
    }

    private static List<Plot.Series> series(LanderLevel level, Function<InstrumentPanel, Plot.Point> point) {
        List<Plot.Series> series = new ArrayList<>();
        for (int i = 0; i < ATTEMPTS; i++) {
            long seed = AttemptStatistics.seed(level, i);
            Flight flight = new Flight(level, LanderDifficulty.NORMAL, seed);
            LanderPilot pilot = new HumanLikePilot(seed);
            List<Plot.Point> points = new ArrayList<>();
            for (int reading = 0; !flight.over(); reading++) {
                flight.flyOneReading(pilot);
                if (reading % READINGS_A_POINT == 0 || flight.over()) {
                    points.add(point.apply(flight.panel()));
                }
            }
            series.add(new Plot.Series(flight.landed() ? "landed" : "lost", Plot.Style.LINE, points));
        }
        return series;
    }
}
