package tiltbox.physics.lander;

import static tiltbox.physics.lander.Difficulty.NORMAL;

import java.util.ArrayList;
import java.util.List;
import tiltbox.physics.study.Claim;
import tiltbox.physics.study.Findings;
import tiltbox.physics.study.Study;
import tiltbox.physics.study.Table;

/** Measures the vehicle, the cues, and how hard each level is for a machine and for a person. */
public final class LanderStudy implements Study {
    private static final int ATTEMPTS = 400;

    /** An autopilot with fixed gains measures its gains, so each level is flown with all of these. */
    private static final List<Guidance> GAINS = List.of(new Guidance(1.5, 0.7), Guidance.SHOWN, new Guidance(3.5, 0.5));

    @Override
    public Findings run(Progress progress) {
        List<Claim> claims = new ArrayList<>(AirframeTrials.claims());
        claims.addAll(CueTrials.claims());
        List<Table> tables =
                List.of(autopilots(claims, progress), person(claims, progress), adjusted(claims, progress));
        return new Findings(
                claims,
                tables,
                List.of(
                        Trajectories.paths(Level.FIRST_FLIGHT),
                        Trajectories.braking(Level.FIRST_FLIGHT),
                        Trajectories.paths(Level.ENGINE_OUT),
                        Trajectories.braking(Level.ENGINE_OUT)));
    }

    private static Table autopilots(List<Claim> claims, Progress progress) {
        Table table = new Table(
                "The best of " + GAINS.size() + " autopilots, " + ATTEMPTS + " attempts each",
                "level",
                "miss and drift gains",
                "landed %",
                "95 % interval",
                "tank left %",
                "failures");
        for (Level level : Level.values()) {
            List<Attempts> sweep = GAINS.stream()
                    .map(gains -> Attempts.fly(ATTEMPTS, level, NORMAL, _ -> new Autopilot(gains)))
                    .toList();
            int winner = 0;
            for (int i = 1; i < sweep.size(); i++) {
                winner = sweep.get(i).landed() > sweep.get(winner).landed() ? i : winner;
            }
            Attempts best = sweep.get(winner);
            String gains =
                    GAINS.get(winner).missGain() + ", " + GAINS.get(winner).driftGain();
            table.row(label(level), gains, best.percent(), best.interval(), tankLeft(best), best.reasons());
            claims.add(Claim.atLeast(
                    "The best autopilot lands level " + level.number(),
                    best.percent(),
                    level.site().atSea() ? 80 : 95,
                    "%"));
            progress.at("autopilots", level.number(), Level.values().length);
        }
        return table;
    }

    private static Table person(List<Claim> claims, Progress progress) {
        Table table = new Table(
                "The human-like pilot, " + ATTEMPTS + " attempts",
                "level",
                "landed %",
                "95 % interval",
                "tank left %",
                "failures");
        List<Attempts> flown = new ArrayList<>();
        for (Level level : Level.values()) {
            Attempts attempts = Attempts.fly(ATTEMPTS, level, NORMAL, HumanLikePilot::new);
            table.row(label(level), attempts.percent(), attempts.interval(), tankLeft(attempts), attempts.reasons());
            flown.add(attempts);
            progress.at("human-like pilot", level.number(), Level.values().length);
        }
        claims.add(Claim.atLeast(
                "The human-like pilot lands level 1", flown.getFirst().percent(), 90, "%"));
        for (int i = 1; i < flown.size(); i++) {
            claims.add(Claim.atMost(
                    "It lands level " + (i + 1) + " less often than level " + i + ", within that one's interval",
                    flown.get(i).percent(),
                    flown.get(i - 1).bound(1),
                    "%"));
        }
        claims.add(Claim.between(
                "It lands level 7, but clearly less often than level 1",
                flown.getLast().percent(),
                20,
                flown.getFirst().bound(-1),
                "%"));
        return table;
    }

    private static Table adjusted(List<Claim> claims, Progress progress) {
        int attempts = ATTEMPTS / 2;
        Table table = new Table(
                "The human-like pilot at the other difficulties, " + attempts + " attempts",
                "level",
                "easy: landed %",
                "95 % interval",
                "hard: landed %",
                "95 % interval");
        double eased = 0;
        for (Level level : Level.values()) {
            Attempts easy = Attempts.fly(attempts, level, Difficulty.EASY, HumanLikePilot::new);
            Attempts hard = Attempts.fly(attempts, level, Difficulty.HARD, HumanLikePilot::new);
            table.row(label(level), easy.percent(), easy.interval(), hard.percent(), hard.interval());
            eased += (easy.percent() - hard.percent()) / Level.values().length;
            progress.at("difficulties", level.number(), Level.values().length);
        }
        claims.add(Claim.atLeast("Easy lands more often than hard over the seven levels, by", eased, 10, "points"));
        return table;
    }

    private static String label(Level level) {
        return level.number() + " " + level.title();
    }

    private static long tankLeft(Attempts attempts) {
        return Math.round(100 * attempts.tankLeft());
    }
}
