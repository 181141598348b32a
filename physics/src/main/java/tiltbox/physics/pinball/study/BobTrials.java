package tiltbox.physics.pinball.study;

import static tiltbox.physics.study.StudyClaim.atMost;
import static tiltbox.physics.study.StudyClaim.exactly;
import static tiltbox.physics.study.StudyClaim.near;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tiltbox.physics.pinball.ShoveTrial;
import tiltbox.physics.pinball.ShoveTrial.Push;
import tiltbox.physics.pinball.SlidingCabinet;
import tiltbox.physics.pinball.TiltBob;
import tiltbox.physics.pinball.table.Ball;
import tiltbox.physics.pinball.table.Playfield;
import tiltbox.physics.pinball.table.TableLayout;
import tiltbox.physics.study.FigureTable;
import tiltbox.physics.study.Plot;
import tiltbox.physics.study.StudyClaim;
import tiltbox.physics.study.StudyFindings;

/** One shove, shoves in rhythm and shoves of every strength. */
final class BobTrials {
    static final double TOLERANCE = 0.01;
    static final double RING_MM = 1000 * TiltBob.CLEARANCE;
    static final int CLOSURES_TO_TILT = 3;

    private final List<StudyClaim> claims;
    private final double period = period();
    private final double one = train(0, 1).bobPeakMm();
    private final FigureTable rhythms =
            new FigureTable("Rhythms", "Shoves", "Gap, ms", "Slide, mm", "Bob, mm", "Times one shove", "Closures");

    private BobTrials(List<StudyClaim> claims) {
        this.claims = claims;
    }

    static void addTo(StudyFindings findings, TableLayout layout) {
        var trials = new BobTrials(findings.claims());
        trials.oneShove();
        trials.rhythms();
        findings.tables().add(trials.rhythms);
        findings.plots().add(trials.rhythmPlot());
        trials.ladder(findings);
        trials.rollingBall(layout);
    }

    /** Shoves of these strengths, this many ms apart. */
    static ShoveTrial train(double gap, double... strengths) {
        return ShoveTrial.of(IntStream.range(0, strengths.length)
                .mapToObj(i -> new Push(Math.round(i * gap), strengths[i]))
                .toList());
    }

    /** In ms, timed over ten swings of a shoved bob. */
    static double period() {
        var cabinet = new SlidingCabinet();
        var bob = TiltBob.free(TiltBob.STANDARD_LENGTH);
        cabinet.shove(1, 0);
        List<Integer> crossings = new ArrayList<>();
        for (int t = 0; crossings.size() <= 10; t++) {
            double before = bob.x();
            cabinet.step();
            bob.step(cabinet.accelerationX(), 0);
            if (before < 0 && bob.x() >= 0) {
                crossings.add(t);
            }
        }
        return (crossings.getLast() - crossings.getFirst()) / 10.0;
    }

    private void oneShove() {
        ShoveTrial shove = train(0, 1);
        claims.add(near("The bob's period", period, 777, TOLERANCE, "ms"));
        claims.add(near("One shove slides the cabinet", shove.slideMm(), 5.83, TOLERANCE, "mm"));
        claims.add(near("One shove swings the bob", shove.bobPeakMm(), 5.45, TOLERANCE, "mm"));
        claims.add(near("One shove's share of the ring", 100 * shove.bobPeakMm() / RING_MM, 49.5, TOLERANCE, "%"));
        claims.add(exactly("One shove's closures", shove.closures(), 0));
        ShoveTrial weak = train(0, 0.6);
        claims.add(atMost("Strength 0.6 moves nothing", Math.abs(weak.slideMm()) + weak.bobPeakMm(), 0, "mm"));
    }

    private void rhythms() {
        timesOne("Two shoves at T/2", 1, period / 2, 1, 1);
        timesOne("Two shoves at T", 1.76, period, 1, 1);
        ShoveTrial quick = rhythm("Two shoves at 60 ms", 60, 1, 1);
        claims.add(near("Two shoves at 60 ms slide the cabinet", quick.slideMm(), 17.3, TOLERANCE, "mm"));
        claims.add(exactly("Two shoves at 60 ms: closures", quick.closures(), 3));
        timesOne("Four shoves at T/2", 1, period / 2, 1, 1, 1, 1);
        int closures = rhythm("Four shoves at T", period, 1, 1, 1, 1).closures();
        claims.add(StudyClaim.atLeast("Four shoves at T tilt", closures, CLOSURES_TO_TILT, "closures"));
        timesOne("Shove and counter-shove at 50 ms", 0.855, 50, 1, -1);
        timesOne("Shove and counter-shove at T/2", 1.87, period / 2, 1, -1);
        timesOne("Shove and counter-shove at T", 1, period, 1, -1);
    }

    private void timesOne(String name, double expected, double gap, double... strengths) {
        claims.add(near(name, rhythm(name, gap, strengths).bobPeakMm() / one, expected, TOLERANCE, "times one shove"));
    }

    private ShoveTrial rhythm(String name, double gap, double... strengths) {
        ShoveTrial trial = train(gap, strengths);
        double slide = Math.rint(100 * trial.slideMm()) / 100;
        rhythms.row(name, Math.round(gap), slide, trial.bobPeakMm(), trial.bobPeakMm() / one, trial.closures());
        return trial;
    }

    private Plot rhythmPlot() {
        return new Plot(
                "Four shoves in rhythm",
                "Time, ms",
                "Bob's offset with no ring, mm",
                List.of(swing("Half a period apart", period / 2), swing("A period apart", period)),
                List.of(
                        new Plot.Mark("Ring", Plot.Axis.Y, RING_MM, RING_MM),
                        new Plot.Mark("Ring", Plot.Axis.Y, -RING_MM, -RING_MM)));
    }

    private static Plot.Series swing(String name, double gap) {
        var cabinet = new SlidingCabinet();
        var bob = TiltBob.free(TiltBob.STANDARD_LENGTH);
        List<Plot.Point> points = new ArrayList<>();
        int shoves = 0;
        for (int t = 0; t <= 3500; t++) {
            if (shoves < 4 && t >= shoves * gap) {
                cabinet.shove(1, 0);
                shoves++;
            }
            cabinet.step();
            bob.step(cabinet.accelerationX(), 0);
            if (t % 10 == 0) {
                points.add(new Plot.Point(t, 1000 * bob.x()));
            }
        }
        return new Plot.Series(name, Plot.Style.LINE, points);
    }

    private void ladder(StudyFindings findings) {
        var table = new FigureTable("The strength ladder", "Strength", "Slide, mm", "Bob, mm", "Closures", "Slam");
        List<Plot.Point> points = new ArrayList<>();
        for (double strength : new double[] {0.6, 0.8, 1, 1.1, 1.2, 1.3, 1.35, 1.5, 1.8, 2, 2.2}) {
            ShoveTrial trial = train(0, strength);
            table.row(strength, trial.slideMm(), trial.bobPeakMm(), trial.closures(), trial.slam() ? "yes" : "no");
            points.add(new Plot.Point(strength, trial.bobPeakMm()));
        }
        findings.tables().add(table);
        findings.plots()
                .add(new Plot(
                        "The strength ladder",
                        "Strength of one shove",
                        "Bob's peak with no ring, mm",
                        List.of(new Plot.Series("Peak", Plot.Style.LINE, points)),
                        List.of(new Plot.Mark("Ring", Plot.Axis.Y, RING_MM, RING_MM))));
        claims.add(exactly("Strength 1.2: closures", train(0, 1.2).closures(), 0));
        claims.add(exactly("Strength 1.3: closures", train(0, 1.3).closures(), 3));
        claims.add(exactly("Strength 1.35: closures", train(0, 1.35).closures(), 3));
        claims.add(exactly("Strength 1.5 slams", train(0, 1.5).slam(), false));
        claims.add(exactly("Strength 2.2 slams", train(0, 2.2).slam(), true));
    }

    /** Two balls roll down the open middle of two tables, and one table is shoved. */
    private void rollingBall(TableLayout layout) {
        var cabinet = new SlidingCabinet();
        var shoved = new Playfield(layout);
        var alone = new Playfield(layout);
        shoved.place(0.24, 0.5, 0.05, -0.2);
        alone.imagine(shoved, 0);
        cabinet.shove(1, 0);
        while (!cabinet.still()) {
            cabinet.step();
            shoved.step(false, false, cabinet.accelerationX(), 0);
            alone.step(false, false, 0, 0);
        }
        Ball a = shoved.ball(0);
        Ball b = alone.ball(0);
        claims.add(near(
                "One shove displaces a rolling ball", 1000 * length(a.x() - b.x(), a.y() - b.y()), 5.8, 0.1, "mm"));
        claims.add(
                atMost("One shove changes its velocity", 1000 * length(a.vx() - b.vx(), a.vy() - b.vy()), 10, "mm/s"));
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
