package tiltbox.core.menu.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.tilt.RealRingSettings;
import tiltbox.hal.accelerometer.Accelerometer;
import tiltbox.hal.conditioning.motion.MotionFilter;
import tiltbox.hal.io.FittedParts;
import tiltbox.physics.pinball.TiltBob;

/**
 * Finds the length and the clearance of a real bob from the moments at which it first touches its ring. Bobs of every
 * plausible length swing side by side on the sensor's motion. The right one is equally far out at each touch, and has
 * never been further out without one.
 */
final class BobFit {
    static final int TOUCHES_NEEDED = 3;

    /** Once it has bounced off its ring, a real bob is anywhere. In this time its swing dies to a twentieth. */
    private static final int SETTLE_MILLIS = 8000;

    /** The motion is so far behind the ring's contacts. */
    private static final int LAG_MILLIS = Accelerometer.DELAY_MILLIS + MotionFilter.DELAY_MILLIS;

    private static final int STEP_MILLIMETRES = 2;
    private static final int MOST_TOUCHES = 8;

    /**
     * One hard shove finds the ring whatever the length, so the touches may not tell lengths apart. The builder's then
     * stands: this is the misfit that the furthest from it is charged.
     */
    private static final double RELUCTANCE = 0.03;

    /** Below this swing, in metres, it was not a shove that closed the switch. */
    private static final double SLIGHTEST = RealRingSettings.LEAST_CLEARANCE / 100.0 * TiltBob.CLEARANCE;

    /**
     * The best account of the touches.
     *
     * @param plumb as {@link RealRingSettings#PLUMB}
     * @param clearance as {@link RealRingSettings#CLEARANCE}
     * @param misfit the typical error of a touch, as a share of the clearance
     */
    record Best(int plumb, int clearance, double misfit) {}

    private static final class Candidate {
        final int plumb;
        final TiltBob bob;
        final double[] atTouch = new double[MOST_TOUCHES];
        final double[] before = new double[MOST_TOUCHES];

        Candidate(int plumb, int millimetres) {
            this.plumb = plumb;
            bob = TiltBob.free(millimetres / 1000.0);
        }
    }

    private final List<Candidate> candidates = new ArrayList<>();
    private int touches;
    private int lagLeft;
    private int settleLeft;

    BobFit(FittedParts fitted) {
        for (int plumb = -RealRingSettings.MOST_PLUMB;
                plumb <= RealRingSettings.MOST_PLUMB;
                plumb += STEP_MILLIMETRES) {
            candidates.add(new Candidate(plumb, RealRingSettings.slid(fitted, plumb)));
        }
    }

    /** Takes a millisecond of the real cabinet's motion, without the gain. True if a touch has just been measured. */
    boolean step(double ax, double ay, boolean touched) {
        if (settleLeft > 0) {
            settleLeft = touched || ax != 0 || ay != 0 ? SETTLE_MILLIS : settleLeft - 1;
            return false;
        }
        for (int i = 0; i < candidates.size(); i++) {
            candidates.get(i).bob.step(ax, ay);
        }
        if (lagLeft == 0) {
            lagLeft = touched ? LAG_MILLIS : 0;
            return false;
        }
        return --lagLeft == 0 && measure();
    }

    private boolean measure() {
        boolean shoved = candidates.get(candidates.size() / 2).bob.swing() > SLIGHTEST;
        for (Candidate candidate : candidates) {
            TiltBob bob = candidate.bob;
            if (shoved) {
                candidate.atTouch[touches % MOST_TOUCHES] = bob.offset();
                candidate.before[touches % MOST_TOUCHES] = bob.peak();
            }
            bob.steady();
        }
        touches += shoved ? 1 : 0;
        settleLeft = SETTLE_MILLIS;
        return shoved;
    }

    /** Of the last few touches; null until there have been enough. */
    @Nullable
    Best best() {
        return touches < TOUCHES_NEEDED
                ? null
                : candidates.stream()
                        .map(this::account)
                        .min(Comparator.comparingDouble(
                                best -> best.misfit + RELUCTANCE * Math.abs(best.plumb) / RealRingSettings.MOST_PLUMB))
                        .orElseThrow();
    }

    private Best account(Candidate candidate) {
        int count = Math.min(touches, MOST_TOUCHES);
        double clearance = Math.max(SLIGHTEST, Arrays.stream(candidate.atTouch).sum() / count);
        double squares = 0;
        for (int i = 0; i < count; i++) {
            double error = Math.max(Math.abs(candidate.atTouch[i] - clearance), candidate.before[i] - clearance);
            squares += error * error;
        }
        long percent = Math.round(100 * clearance / TiltBob.CLEARANCE);
        return new Best(
                candidate.plumb,
                Math.clamp(percent, RealRingSettings.LEAST_CLEARANCE, RealRingSettings.MOST_CLEARANCE),
                Math.sqrt(squares / count) / clearance);
    }

    int touches() {
        return touches;
    }

    /** Until the real bob can be taken to hang still; 0 once it can. */
    int secondsToSettle() {
        return Math.ceilDiv(settleLeft, 1000);
    }
}
