package tiltbox.physics.pinball;

import java.util.Comparator;
import java.util.List;

/**
 * What some sideways shoves did to a cabinet, its bob and its slam plate, once all was still again.
 *
 * @param slideMm how far the cabinet slid, positive to the right
 * @param bobPeakMm the largest swing of a bob with no ring
 * @param closures how often a ringed bob closed its switch
 */
public record ShoveTrial(double slideMm, double bobPeakMm, int closures, boolean slam) {
    // By then neither bob can reach its ring or a new peak, and the rest of the decay would change no figure.
    private static final double QUIET = 1e-6; // m

    /** A shove at this time, to the right if its strength is positive. */
    public record Push(long millis, double strength) {}

    /** Runs the shoves, in any order, on the standard cabinet. Time in which all is still costs nothing. */
    public static ShoveTrial of(List<Push> shoves) {
        List<Push> pushes =
                shoves.stream().sorted(Comparator.comparingLong(Push::millis)).toList();
        var cabinet = new SlidingCabinet();
        var plate = new SlamPlate();
        var ringed = TiltBob.ringed(TiltBob.STANDARD_LENGTH);
        var free = TiltBob.free(TiltBob.STANDARD_LENGTH);
        int closures = 0;
        boolean slam = false;
        int next = 0;
        for (long now = Long.MIN_VALUE; ; now++) {
            if (cabinet.still() && free.swing() < QUIET && ringed.swing() < QUIET) {
                if (next == pushes.size()) {
                    return new ShoveTrial(1000 * cabinet.slideX(), 1000 * free.peak(), closures, slam);
                }
                now = pushes.get(next).millis();
            }
            while (next < pushes.size() && pushes.get(next).millis() == now) {
                cabinet.shove(pushes.get(next++).strength(), 0);
            }
            cabinet.step();
            double ax = cabinet.accelerationX();
            slam |= plate.step(ax, 0);
            free.step(ax, 0);
            closures += ringed.step(ax, 0) ? 1 : 0;
        }
    }
}
