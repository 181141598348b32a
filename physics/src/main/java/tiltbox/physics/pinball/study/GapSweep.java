package tiltbox.physics.pinball.study;

import static tiltbox.physics.pinball.study.BobTrials.RING_MM;
import static tiltbox.physics.pinball.study.BobTrials.TOLERANCE;

import java.util.ArrayList;
import java.util.List;
import tiltbox.physics.pinball.ShoveForecast;
import tiltbox.physics.pinball.ShoveForecast.Verdict;
import tiltbox.physics.pinball.ShoveTrial;
import tiltbox.physics.pinball.ShoveTrial.Push;
import tiltbox.physics.pinball.SlidingCabinet;
import tiltbox.physics.pinball.TiltBob;
import tiltbox.physics.study.FigureTable;
import tiltbox.physics.study.Plot;
import tiltbox.physics.study.StudyClaim;
import tiltbox.physics.study.StudyFindings;

/** Two shoves at every gap, to find where the second is free, and whether the screen's advice says the same. */
final class GapSweep {
    private static final int SPACING = 5;
    private static final int LONGEST = 1550;
    private static final int CABINET_STILL = 100; // ms after a shove

    private GapSweep() {}

    static void addTo(StudyFindings findings) {
        double one = BobTrials.train(0, 1).bobPeakMm();
        var table = new FigureTable(
                "Two shoves, by the gap between them", "Gap, ms", "Bob, mm", "Times one shove", "Closures");
        List<Plot.Point> points = new ArrayList<>();
        List<Integer> free = new ArrayList<>();
        for (int gap = 0; gap <= LONGEST; gap += SPACING) {
            ShoveTrial pair = BobTrials.train(gap, 1, 1);
            points.add(new Plot.Point(gap, pair.bobPeakMm() / one));
            if (pair.bobPeakMm() <= one) {
                free.add(gap);
            }
            if (gap % 50 == 0) {
                table.row(gap, pair.bobPeakMm(), pair.bobPeakMm() / one, pair.closures());
            }
        }
        List<TimeWindow> windows = TimeWindow.among(free, SPACING);
        var list = new FigureTable("Gaps at which the second shove is free", "From, ms", "To, ms", "Width, ms");
        List<Plot.Mark> marks =
                new ArrayList<>(List.of(new Plot.Mark("Ring", Plot.Axis.Y, RING_MM / one, RING_MM / one)));
        for (TimeWindow window : windows) {
            list.row(window.from(), window.to(), window.to() - window.from());
            marks.add(new Plot.Mark("Free", Plot.Axis.X, window.from(), window.to()));
        }
        findings.tables().addAll(List.of(table, list));
        // Shoves that overlap are off the scale of the rest.
        var series = new Plot.Series("Peak", Plot.Style.LINE, points.subList(50 / SPACING, points.size()));
        findings.plots()
                .add(new Plot(
                        "The gap sweep", "Gap between two shoves, ms", "Times one shove", List.of(series), marks));
        claim(findings.claims(), windows);
        advice(findings.claims(), one);
    }

    private static void claim(List<StudyClaim> claims, List<TimeWindow> windows) {
        double period = BobTrials.period();
        TimeWindow first = windows.isEmpty() ? TimeWindow.NONE : windows.getFirst();
        TimeWindow last = windows.isEmpty() ? TimeWindow.NONE : windows.getLast();
        claims.add(StudyClaim.exactly("Windows in which a second shove is free", windows.size(), 2));
        claims.add(StudyClaim.near("The first window opens", first.from(), 250, TOLERANCE, "ms"));
        claims.add(StudyClaim.near("The first window shuts", first.to(), 525, TOLERANCE, "ms"));
        claims.add(StudyClaim.near("The first window's width", first.to() - first.from(), 275, TOLERANCE, "ms"));
        claims.add(StudyClaim.near("The first window is centred on T/2", first.middle(), period / 2, TOLERANCE, "ms"));
        claims.add(
                StudyClaim.near("The second window is centred on 3T/2", last.middle(), 1.5 * period, TOLERANCE, "ms"));
    }

    /** After a first shove, soft or hard, asks the forecast about a second each way, and then really gives it. */
    private static void advice(List<StudyClaim> claims, double one) {
        var forecast = new ShoveForecast(TiltBob.STANDARD_LENGTH);
        int asked = 0;
        int wrong = 0;
        for (double first : new double[] {1, 1.2}) {
            double alone = BobTrials.train(0, first).bobPeakMm();
            forecast.of(bobAfter(first));
            for (int delay = 0; delay <= ShoveForecast.FURTHEST; delay += ShoveForecast.GRAIN) {
                for (int way = -1; way <= 1; way += 2) {
                    var trial = ShoveTrial.of(List.of(new Push(0, first), new Push(CABINET_STILL + delay, way)));
                    Verdict said = forecast.verdict(way, 0, delay);
                    boolean grew = trial.bobPeakMm() > (1 + TOLERANCE) * Math.max(one, alone);
                    boolean tooCloseToCall = Math.abs(trial.bobPeakMm() - RING_MM) < TOLERANCE * RING_MM / 2;
                    boolean wrongAboutRing = !tooCloseToCall && (said == Verdict.RINGS) != (trial.closures() > 0);
                    asked++;
                    wrong += wrongAboutRing || (said == Verdict.FREE && grew) ? 1 : 0;
                }
            }
        }
        claims.add(StudyClaim.exactly("Wrong advice on screen, in " + asked + " second shoves", wrong, 0));
    }

    private static TiltBob bobAfter(double strength) {
        var cabinet = new SlidingCabinet();
        var bob = TiltBob.ringed(TiltBob.STANDARD_LENGTH);
        cabinet.shove(strength, 0);
        for (int t = 0; t < CABINET_STILL; t++) {
            cabinet.step();
            bob.step(cabinet.accelerationX(), 0);
        }
        return bob;
    }
}
