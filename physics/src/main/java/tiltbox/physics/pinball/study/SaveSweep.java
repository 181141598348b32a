package tiltbox.physics.pinball.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tiltbox.physics.pinball.SlidingCabinet;
import tiltbox.physics.pinball.TiltBob;
import tiltbox.physics.pinball.table.Ball;
import tiltbox.physics.pinball.table.BallContacts;
import tiltbox.physics.pinball.table.PartKind;
import tiltbox.physics.pinball.table.Playfield;
import tiltbox.physics.study.FigureTable;
import tiltbox.physics.study.Plot;
import tiltbox.physics.study.StudyClaim;
import tiltbox.physics.study.StudyFindings;

/** A ball bound for the left outlane, and one shove to the left, a little later in each trial. */
record SaveSweep(PinballStudy study) {
    private static final int TRIALS = 61;
    private static final int SPACING = 25;
    private static final int LONGEST = 4000;
    private static final double[] STRENGTHS = {0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.35, 1.5};

    /**
     * @param path where the ball was after each millisecond
     * @param first the first of an outlane and a flipper that it met, with that one's number; the drain if neither. A
     *     path ends on a flipper, where the player would take over.
     */
    private record Trial(List<Plot.Point> path, PartKind first, int number, boolean tilted) {
        boolean saved() {
            return first == PartKind.FLIPPER && !tilted;
        }

        /** Millimetres between this ball, as its path ends, and another at that same moment. */
        double endsFrom(Trial other) {
            Plot.Point there = other.at(path.size() - 1);
            return BobTrials.length(
                    path.getLast().x() - there.x(), path.getLast().y() - there.y());
        }

        Plot.Point at(int step) {
            return path.get(Math.min(step, path.size() - 1));
        }
    }

    private Trial trial(int at, double strength) {
        var table = new Playfield(study.layout());
        var cabinet = new SlidingCabinet();
        var bob = TiltBob.ringed(TiltBob.STANDARD_LENGTH);
        table.place(study.doomed().x(), study.doomed().y(), study.vx(), study.vy());
        Ball ball = table.ball(0);
        List<Plot.Point> path = new ArrayList<>();
        PartKind first = PartKind.DRAIN;
        int number = 0;
        int closures = 0;
        for (int t = 0; t < LONGEST; t++) {
            if (t == at) {
                cabinet.shove(-strength, 0);
            }
            cabinet.step();
            closures += bob.step(cabinet.accelerationX(), 0) ? 1 : 0;
            table.step(false, false, cabinet.accelerationX(), 0);
            if (ball.place() != Ball.Place.TROUGH && first != PartKind.FLIPPER) {
                path.add(new Plot.Point(1000 * ball.x(), 1000 * ball.y()));
            }
            BallContacts contacts = table.contacts();
            for (int i = 0; i < contacts.count() && first == PartKind.DRAIN; i++) {
                if (contacts.get(i).kind() == PartKind.OUTLANE) {
                    first = PartKind.OUTLANE;
                    number = contacts.get(i).number();
                }
            }
            if (first == PartKind.DRAIN && (onFlipper(table, 0) || onFlipper(table, 1))) {
                first = PartKind.FLIPPER;
            }
        }
        return new Trial(path, first, number, closures >= BobTrials.CLOSURES_TO_TILT);
    }

    /** Whether that flipper, raised now, would strike the ball. */
    private static boolean onFlipper(Playfield table, int side) {
        double along =
                table.flipper(side).along(table.ball(0).x(), table.ball(0).y());
        double above =
                table.flipper(side).above(table.ball(0).x(), table.ball(0).y());
        return along > 0 && along < 0.06 && above > 0 && above < 0.03;
    }

    private List<Integer> saves(double strength) {
        return IntStream.range(0, TRIALS)
                .map(i -> i * SPACING)
                .filter(at -> trial(at, strength).saved())
                .boxed()
                .toList();
    }

    void addTo(StudyFindings findings) {
        Trial untouched = trial(0, 0);
        int dies = untouched.path().size();
        List<Integer> standard = saves(1);
        List<TimeWindow> windows = TimeWindow.among(standard, SPACING);
        int shuts = standard.isEmpty() ? 0 : standard.getLast();
        var table = new FigureTable(
                "The save: one shove to the left; untouched, the ball drains at " + dies + " ms",
                "Strength",
                "Saves in " + TRIALS,
                "Moments that save, ms",
                "Tilts");
        List<Plot.Point> dots = new ArrayList<>();
        long late = 0;
        for (double strength : STRENGTHS) {
            List<Integer> saves = saves(strength);
            String moments = TimeWindow.among(saves, SPACING).stream()
                    .map(TimeWindow::toString)
                    .collect(Collectors.joining(", "));
            table.row(
                    strength,
                    saves.size(),
                    saves.isEmpty() ? "none" : moments,
                    trial(0, strength).tilted() ? "yes" : "no");
            saves.forEach(at -> dots.add(new Plot.Point(at, strength)));
            late += saves.stream().filter(at -> at > shuts).count();
        }
        double apart = standard.stream()
                .mapToDouble(at -> trial(at, 1).endsFrom(untouched))
                .min()
                .orElse(0);
        long tilts = IntStream.range(0, TRIALS)
                .filter(i -> trial(i * SPACING, 1.35).tilted())
                .count();

        List<StudyClaim> claims = findings.claims();
        boolean leftOutlane = untouched.first() == PartKind.OUTLANE && untouched.number() == 0;
        claims.add(StudyClaim.exactly("The save: untouched, the ball takes the left outlane", leftOutlane, true));
        claims.add(StudyClaim.exactly("The save: windows", windows.size(), 1));
        claims.add(StudyClaim.atLeast("The save: moments that work", standard.size(), 6, ""));
        claims.add(StudyClaim.atLeast("The save: the window shuts before the drain by", dies - shuts, 1000, "ms"));
        claims.add(StudyClaim.exactly("The save: later saves, at any strength", late, 0L));
        claims.add(StudyClaim.atLeast(
                "The save: least final separation",
                apart / BobTrials.train(0, 1).slideMm(),
                5,
                "times the shove"));
        claims.add(StudyClaim.exactly(
                "The save: saves at strength 1.35", saves(1.35).size(), 0));
        claims.add(StudyClaim.exactly("The save: tilts at strength 1.35", tilts, (long) TRIALS));
        findings.tables().add(table);
        findings.plots()
                .add(new Plot(
                        "The save sweep",
                        "Moment of the shove, ms",
                        "Strength",
                        List.of(new Plot.Series("Saved", Plot.Style.DOTS, dots)),
                        List.of(new Plot.Mark("Drain", Plot.Axis.X, dies, dies))));
        Trial saved = trial(standard.isEmpty() ? 0 : standard.get(standard.size() / 2), 1);
        findings.plots()
                .add(new Plot(
                        "The save: one ball, two fates",
                        "Across the table, mm",
                        "Up the table, mm",
                        List.of(line("Untouched", untouched, dies), line("Shoved", saved, dies)),
                        List.of()));
    }

    private static Plot.Series line(String name, Trial trial, int steps) {
        return new Plot.Series(
                name,
                Plot.Style.LINE,
                IntStream.range(0, steps / 10).mapToObj(i -> trial.at(10 * i)).toList());
    }
}
