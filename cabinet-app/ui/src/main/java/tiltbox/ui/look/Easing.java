package tiltbox.ui.look;

/** Curves for movement. Each takes progress, clamped to between 0 and 1. */
public final class Easing {
    private Easing() {}

    /** Starts fast and settles. */
    public static double out(double progress) {
        double left = 1 - Math.clamp(progress, 0, 1);
        return 1 - left * left * left;
    }

    /** Starts and ends at rest. */
    public static double inOut(double progress) {
        double t = Math.clamp(progress, 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** Overshoots a little and comes back, as a banner does when it lands. */
    public static double pop(double progress) {
        double t = Math.clamp(progress, 0, 1) - 1;
        return 1 + t * t * (2.7 * t + 1.7);
    }

    /** Swings smoothly from 0 to 1 and back. Keep it under three a second: faster flashing can cause seizures. */
    public static double pulse(double seconds, double perSecond) {
        return 0.5 - 0.5 * Math.cos(2 * Math.PI * seconds * perSecond);
    }

    /** Strays between -1 and 1 over minutes, too slowly to notice, so that what it moves burns into no monitor. */
    public static double wander(double seconds, double minutesAround) {
        return 2 * Math.abs(2 * ((seconds / 60 / minutesAround + 0.75) % 1) - 1) - 1;
    }

    public static double between(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
