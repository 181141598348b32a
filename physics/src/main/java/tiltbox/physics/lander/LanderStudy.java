package tiltbox.physics.lander;

import static tiltbox.physics.lander.LanderDifficulty.NORMAL;

import java.util.ArrayList;
import java.util.List;
import tiltbox.physics.study.FigureTable;
import tiltbox.physics.study.Study;
import tiltbox.physics.study.Study.Progress;
import tiltbox.physics.study.StudyClaim;
import tiltbox.physics.study.StudyFindings;

/** Measures the vehicle, the cues, and how hard each level is for a machine and for a person. */
public final class LanderStudy implements Study {
    private static final int ATTEMPTS = 400;

    /** An autopilot with fixed gains measures its gains, so each level is flown with all of these. */
    private static final List<Guidance> GAINS = List.of(new Guidance(1.5, 0.7), Guidance.SHOWN, new Guidance(3.5, 0.5));

    @Override
    public StudyFindings run(Progress progress) {
        List<StudyClaim> claims = new ArrayList<>(AirframeTrials.claims());
        claims.addAll(CueTrials.claims());
        List<FigureTable> tables =
                List.of(autopilots(claims, progress), person(claims, progress), adjusted(claims, progress));
        return new StudyFindings(
                claims,
                tables,
                List.of(
                        TrajectoryPlots.paths(LanderLevel.FIRST_FLIGHT),
                        TrajectoryPlots.braking(LanderLevel.FIRST_FLIGHT),
                        TrajectoryPlots.paths(LanderLevel.ENGINE_OUT),
                        TrajectoryPlots.braking(LanderLevel.ENGINE_OUT)));
    }

    private static FigureTable autopilots(List<StudyClaim> claims, Progress progress) {
        FigureTable table = new FigureTable(
                "The best of " + GAINS.size() + " autopilots, " + ATTEMPTS + " attempts each",
                "level",
                "miss and drift gains",
                "landed %",
                "95 % interval",
                "tank left %",
                "failures");
        for (LanderLevel level : LanderLevel.ALL) {
            List<AttemptStatistics> sweep = GAINS.stream()
                    .map(gains -> AttemptStatistics.fly(ATTEMPTS, level, NORMAL, _ -> new LanderAutopilot(gains)))
                    .toList();
            int winner = 0;
            for (int i = 1; i < sweep.size(); i++) {
                winner = sweep.get(i).landed() > sweep.get(winner).landed() ? i : winner;
            }
            AttemptStatistics best = sweep.get(winner);
            String gains =
                    GAINS.get(winner).missGain() + ", " + GAINS.get(winner).driftGain();
            table.row(label(level), gains, best.percent(), best.interval(), tankLeft(best), best.reasons());
            claims.add(StudyClaim.atLeast(
                    "The best autopilot lands level " + level.number(),
                    best.percent(),
                    level.site().atSea() ? 80 : 95,
                    "%"));
            progress.at("autopilots", level.number(), LanderLevel.ALL.size());
        }
        return table;
    }

    private static FigureTable person(List<StudyClaim> claims, Progress progress) {
        FigureTable table = new FigureTable(
                "The human-like pilot, " + ATTEMPTS + " attempts",
                "level",
                "landed %",
                "95 % interval",
                "tank left %",
                "failures");
        List<AttemptStatistics> flown = new ArrayList<>();
        for (LanderLevel level : LanderLevel.ALL) {
            AttemptStatistics attempts = AttemptStatistics.fly(ATTEMPTS, level, NORMAL, HumanLikePilot::new);
            table.row(label(level), attempts.percent(), attempts.interval(), tankLeft(attempts), attempts.reasons());
            flown.add(attempts);
            progress.at("human-like pilot", level.number(), LanderLevel.ALL.size());
        }
        claims.add(StudyClaim.atLeast(
                "The human-like pilot lands level 1", flown.getFirst().percent(), 90, "%"));
        for (int i = 1; i < flown.size(); i++) {
            claims.add(StudyClaim.atMost(
                    "It lands level " + (i + 1) + " less often than level " + i + ", within that one's interval",
                    flown.get(i).percent(),
                    flown.get(i - 1).bound(1),
                    "%"));
        }
        claims.add(StudyClaim.between(
                "It lands level 7, but clearly less often than level 1",
                flown.getLast().percent(),
                20,
                flown.getFirst().bound(-1),
                "%"));
        return table;
    }

    private static FigureTable adjusted(List<StudyClaim> claims, Progress progress) {
        int attempts = ATTEMPTS / 2;
        FigureTable table = new FigureTable(
                "The human-like pilot at the other difficulties, " + attempts + " attempts",
                "level",
                "easy: landed %",
                "95 % interval",
                "hard: landed %",
                "95 % interval");
        double eased = 0;
        for (LanderLevel level : LanderLevel.ALL) {
            AttemptStatistics easy = AttemptStatistics.fly(attempts, level, LanderDifficulty.EASY, HumanLikePilot::new);
            AttemptStatistics hard = AttemptStatistics.fly(attempts, level, LanderDifficulty.HARD, HumanLikePilot::new);
            table.row(label(level), easy.percent(), easy.interval(), hard.percent(), hard.interval());
            eased += (easy.percent() - hard.percent()) / LanderLevel.ALL.size();
            progress.at("difficulties", level.number(), LanderLevel.ALL.size());
        }
        claims.add(
                StudyClaim.atLeast("Easy lands more often than hard over the seven levels, by", eased, 10, "points"));
        return table;
    }

    private static String label(LanderLevel level) {
        return level.number() + " " + level.name().replace('_', ' ');
    }

    private static long tankLeft(AttemptStatistics attempts) {
        return Math.round(100 * attempts.tankLeft());
    }
}
