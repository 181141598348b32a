package tiltbox.physics.pinball.study;

import java.util.Arrays;
import tiltbox.physics.pinball.pilot.PilotSkill;
import tiltbox.physics.pinball.table.TableLayout;
import tiltbox.physics.study.FigureTable;
import tiltbox.physics.study.Study.Progress;
import tiltbox.physics.study.StudyClaim;
import tiltbox.physics.study.StudyFindings;

/** How long the autopilots keep a ball alive. */
record BallTimes(TableLayout layout) {
    private static final int BALLS = 150;

    /** A mean, and its standard error, in seconds. */
    private record Mean(double seconds, double error) {}

    void addTo(StudyFindings findings, Progress progress) {
        var table = new FigureTable(
                "Seconds from plunge to drain, over " + BALLS + " balls with no ball save",
                "Player",
                "Timing error, ms",
                "Mean",
                "Standard error",
                "Median");
        Mean novice = measure("Novice", PilotSkill.NOVICE, table, progress);
        measure("Regular", PilotSkill.REGULAR, table, progress);
        Mean still = measure("Good, never nudging", PilotSkill.GOOD.withoutNudging(), table, progress);
        Mean good = measure("Good", PilotSkill.GOOD, table, progress);
        findings.tables().add(table);
        double gain = (good.seconds - still.seconds) / BobTrials.length(good.error, still.error);
        findings.claims().add(StudyClaim.between("A novice's ball lasts", novice.seconds, 25, 60, "s"));
        findings.claims()
                .add(StudyClaim.atLeast("A good player's lasts", good.seconds / novice.seconds, 2, "times as long"));
        findings.claims().add(StudyClaim.atLeast("Nudging lengthens it by", gain, 2, "standard errors"));
    }

    private Mean measure(String player, PilotSkill skill, FigureTable table, Progress progress) {
        double[] times = new double[BALLS];
        for (int ball = 0; ball < BALLS; ball++) {
            times[ball] = new BareTableBall(layout, skill, ball, 1).play();
            progress.at("Ball times: " + player, ball + 1, BALLS);
        }
        Arrays.sort(times);
        double mean = Arrays.stream(times).sum() / BALLS;
        double variance = Arrays.stream(times).map(t -> (t - mean) * (t - mean)).sum() / (BALLS - 1);
        double error = Math.sqrt(variance / BALLS);
        table.row(player, skill.timingError(), mean, error, times[BALLS / 2]);
        return new Mean(mean, error);
    }
}
