package tiltbox.physics.pinball.study;

import java.util.ArrayList;
import java.util.List;
import tiltbox.physics.pinball.table.Layout;
import tiltbox.physics.pinball.table.Point;
import tiltbox.physics.study.Findings;
import tiltbox.physics.study.Study;

/**
 * Every experiment on a pinball table.
 *
 * @param doomed where a ball that moves at (vx, vy) is bound for the left outlane, and can still be saved
 */
public record PinballStudy(Layout layout, Point doomed, double vx, double vy) implements Study {
    @Override
    public Findings run(Progress progress) {
        var findings = new Findings(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        BobTrials.addTo(findings, layout);
        GapSweep.addTo(findings);
        new SaveSweep(this).addTo(findings);
        new FlipperShots(layout).addTo(findings);
        new BallTimes(layout).addTo(findings, progress);
        return new Findings(
                List.copyOf(findings.claims()), List.copyOf(findings.tables()), List.copyOf(findings.plots()));
    }
}
