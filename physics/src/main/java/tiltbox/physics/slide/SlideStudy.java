package tiltbox.physics.slide;

import static tiltbox.physics.slide.Sweep.PHASES;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tiltbox.physics.slide.Sweep.Trial;
import tiltbox.physics.study.Claim;
import tiltbox.physics.study.Findings;
import tiltbox.physics.study.Plot;
import tiltbox.physics.study.Study;
import tiltbox.physics.study.Table;

/** The evidence that the slide breathes by itself, that timing decides the landing, and that the gauge says when. */
public final class SlideStudy implements Study {
    private static final Trial STANDARD = Trial.STANDARD;
    /** Runs of one phase differ by about 0.25 m, so six are enough for the side experiments. */
    private static final Trial BRIEF = STANDARD.repeated(6);
    /** The cue was placed with seeds below this. */
    private static final long FRESH_SEED = 2_000_000;

    private final int games;
    private final int minutes;

    /** Fifty games for each pilot, and an hour without a break. */
    public SlideStudy() {
        this(50, 60);
    }

    SlideStudy(int games, int minutes) {
        this.games = games;
        this.minutes = minutes;
    }

    @Override
    public Findings run(Progress progress) {
        List<Claim> claims = new ArrayList<>();
        Cycle cycle = Cycle.after(0.01, Conditions.STANDARD);
        claims.addAll(breathing(cycle));

        progress.at("sweeps", 0, 3);
        Sweep sweep = STANDARD.sweep();
        Sweep weakest = BRIEF.charged(0).sweep();
        Sweep strongest = BRIEF.charged(1).sweep();
        claims.addAll(riding(List.of(sweep, weakest, strongest)));
        claims.addAll(timing(sweep, weakest, strongest));

        progress.at("sweeps", 1, 3);
        Table cues = new Table("The cue, on fresh seeds", "trial", "cue", "best phase", "on NOW m", "opposite m");
        claims.addAll(cue("charge 0.75", STANDARD, cues));
        claims.addAll(cue("no charge", BRIEF.charged(0), cues));
        for (Build build : Build.values()) {
            String name = "full charge, " + build.name().toLowerCase(Locale.ROOT);
            claims.addAll(cue(name, BRIEF.charged(1).of(build), cues));
        }
        claims.addAll(cue("behind three heavy riders", STANDARD.behind(3), cues));

        progress.at("sweeps", 2, 3);
        Sweep hidden =
                STANDARD.under(Conditions.STANDARD.withSurfaceVelocityHidden()).sweep();
        Sweep high = STANDARD.under(Conditions.STANDARD.withStartHeight(2.4)).sweep();
        double thrown = sweep.landings().getAverage() - hidden.landings().getAverage();
        claims.add(new Claim(
                "with the surface's velocity hidden, rides are shorter",
                "more than 0 m",
                Claim.figure(thrown, "m"),
                thrown > 0));
        progress.at("sweeps", 3, 3);

        Contest contest = Contest.of(games, progress);
        claims.addAll(contest.claims());
        claims.addAll(Endurance.claims(minutes, cycle, progress));
        return new Findings(
                claims,
                List.of(phases(sweep), hiddenVelocity(sweep, hidden), highStart(sweep, high), cues, contest.table()),
                List.of(plot(sweep, hidden, high)));
    }

    /** The main sweep alone. */
    public static Table twelvePhases() {
        return phases(STANDARD.sweep());
    }

    private static List<Claim> breathing(Cycle cycle) {
        Conditions standard = Conditions.STANDARD;
        Cycle large = Cycle.after(8, standard);
        Cycle stiff =
                Cycle.after(1, standard.withStiffness(1.5 * standard.aircraft().stiffness()));
        return List.of(
                Claim.between("period, from a knock of 0.01 m/s", cycle.period(), 1.45, 1.55, "s"),
                Claim.near("the same period from a knock of 8 m/s", large.period(), cycle.period(), 0.005, "s"),
                Claim.near("the same swing from a knock of 8 m/s", large.swing(), cycle.swing(), 0.005, "m"),
                Claim.atMost("a shorter period when half as stiff again", stiff.period(), 1.35, "s"),
                Claim.atMost(
                        "no swing with the pump off",
                        1000 * Cycle.after(3, standard.withPumpOff()).swing(),
                        1,
                        "mm"),
                Claim.between("the lip's swing", cycle.swing(), 1.1, 1.6, "m"),
                Claim.between("the lip's peak speed", cycle.fastest(), 2.5, 3.3, "m/s"));
    }

    private static List<Claim> riding(List<Sweep> sweeps) {
        List<Descent> all = sweeps.stream().flatMap(s -> s.all().stream()).toList();
        int contacts = all.stream().mapToInt(Descent::contacts).min().orElseThrow();
        return List.of(
                within(
                        "every ride's time",
                        all.stream().mapToDouble(Descent::rideSeconds).summaryStatistics(),
                        1.4,
                        2.7,
                        "s"),
                Claim.atLeast("fewest contacts with the slide, at any phase and charge", contacts, 1, ""),
                within(
                        "every speed at the foot",
                        all.stream().mapToDouble(Descent::footSpeed).summaryStatistics(),
                        10,
                        18,
                        "m/s"));
    }

    private static List<Claim> timing(Sweep sweep, Sweep weakest, Sweep strongest) {
        // Phase by phase and without sign: gains at one phase must not hide losses at another.
        double byCharge = IntStream.range(0, PHASES)
                .mapToDouble(phase -> Math.abs(strongest.landing(phase) - weakest.landing(phase)))
                .average()
                .orElseThrow();
        return List.of(
                within("mean landings of the twelve phases", sweep.landings(), 17, 26, "m"),
                Claim.atLeast("best phase beyond the worst", sweep.spread(), 3, "m"),
                Claim.atMost(
                        "the whole charge bar moves a landing less than phase does", byCharge, sweep.spread(), "m"),
                Claim.atLeast("correlation of the gauge with the landing", sweep.gaugeCorrelation(), 0.85, ""));
    }

    private static List<Claim> cue(String name, Trial trial, Table table) {
        Trial fresh = trial.seeded(FRESH_SEED);
        double cue = Aircraft.AIRLINER.cue(trial.charge());
        int best = fresh.sweep().best();
        double onCue = Sweep.mean(fresh.at(cue), Descent::landing);
        double opposite = Sweep.mean(fresh.at(cue + 0.5), Descent::landing);
        double error = Math.abs(Math.IEEEremainder(cue * PHASES - best, PHASES));
        table.row(name, (cue - Math.floor(cue)) * PHASES, best, onCue, opposite);
        return List.of(
                Claim.atMost("NOW from the best phase, " + name, error, 1, "phases"),
                Claim.atLeast("NOW beyond half a cycle later, " + name, onCue - opposite, 1.8, "m"));
    }

    private static Claim within(String name, DoubleSummaryStatistics range, double low, double high, String unit) {
        return new Claim(
                name,
                Claim.figure(low, "") + " to " + Claim.figure(high, unit),
                Claim.figure(range.getMin(), "") + " to " + Claim.figure(range.getMax(), unit),
                range.getMin() >= low && range.getMax() <= high);
    }

    private static Table phases(Sweep sweep) {
        Table table = new Table(
                "Twelve phases from the top of the swing, twelve runs each, charge 0.75",
                "phase",
                "lip m",
                "lip m/s",
                "gauge",
                "landing m",
                "contacts",
                "surface m/s",
                "foot m/s");
        for (int phase = 0; phase < PHASES; phase++) {
            table.row(
                    phase,
                    hundredths(sweep.mean(phase, Descent::lipHeight)),
                    hundredths(sweep.mean(phase, Descent::lipClimb)),
                    hundredths(sweep.mean(phase, Descent::promise)),
                    sweep.landing(phase),
                    Math.round(sweep.mean(phase, Descent::contacts)),
                    hundredths(sweep.mean(phase, Descent::surfaceVelocity)),
                    sweep.mean(phase, Descent::footSpeed));
        }
        return table;
    }

    private static Table hiddenVelocity(Sweep sweep, Sweep hidden) {
        return comparison("The surface's velocity hidden from the solver", "hidden m", sweep, hidden);
    }

    private static Table highStart(Sweep sweep, Sweep high) {
        String title = "Starting 2.4 m above the lip: best phase " + high.best() + "; from 0.7 m, " + sweep.best();
        return comparison(title, "from 2.4 m", sweep, high);
    }

    private static Table comparison(String title, String heading, Sweep standard, Sweep other) {
        Table table = new Table(title, "phase", "standard m", heading, "change m");
        for (int phase = 0; phase < PHASES; phase++) {
            double change = other.landing(phase) - standard.landing(phase);
            table.row(phase, standard.landing(phase), other.landing(phase), hundredths(change));
        }
        return table;
    }

    private static double hundredths(double value) {
        return Math.round(100 * value) / 100.0;
    }

    private static Plot plot(Sweep sweep, Sweep hidden, Sweep high) {
        List<Plot.Point> runs = IntStream.range(0, PHASES)
                .boxed()
                .flatMap(phase -> sweep.byPhase().get(phase).stream().map(run -> point(phase, run.landing())))
                .toList();
        double cue = Aircraft.AIRLINER.cue(STANDARD.charge()) * PHASES;
        double window = Gauge.WINDOW * PHASES;
        return new Plot(
                "Landing against phase",
                "release, in twelfths of a breath after the top of the lip's swing",
                "landing (m)",
                List.of(
                        means("as played", sweep),
                        new Plot.Series("as played", Plot.Style.DOTS, runs),
                        means("surface's velocity hidden", hidden),
                        means("from 2.4 m up", high)),
                List.of(new Plot.Mark("NOW", Plot.Axis.X, cue - window, cue + window)));
    }

    private static Plot.Series means(String name, Sweep sweep) {
        Stream<Plot.Point> points = IntStream.range(PHASES / 2, PHASES / 2 + PHASES)
                .mapToObj(phase -> point(phase % PHASES, sweep.landing(phase % PHASES)));
        return new Plot.Series(name, Plot.Style.LINE, points.toList());
    }

    /** The top of the swing goes in the middle of the chart. */
    private static Plot.Point point(int phase, double landing) {
        return new Plot.Point(phase < PHASES / 2 ? phase : phase - PHASES, landing);
    }
}
