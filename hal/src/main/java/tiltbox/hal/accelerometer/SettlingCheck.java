package tiltbox.hal.accelerometer;

/**
 * Waits for a chip that has just started to read steadily. That shows its gravity, and keeps back the tail of a shove
 * whose start was missed, which alone would throw the ball the wrong way.
 */
final class SettlingCheck {
    /** Two windows in a row must agree, and together they outlast either half of a shove. */
    private static final double WINDOW_SECONDS = 0.05;

    private static final double STEADY_G = 0.03;

    /** A cabinet that will not keep still is averaged over this many windows instead. */
    private static final int MOST_WINDOWS = 20;

    private final int windowSamples;
    private final double[] window = new double[3];
    private final double[] last = new double[3];
    private final double[] total = new double[3];
    private int samples;
    private int windows;
    private boolean found;

    SettlingCheck(int hertz) {
        windowSamples = (int) (hertz * WINDOW_SECONDS);
    }

    void add(double[] g) {
        if (found) {
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            window[axis] += g[axis] / windowSamples;
        }
        if (++samples < windowSamples) {
            return;
        }
        samples = 0;
        windows++;
        boolean steady = windows > 1 && distance(window, last) < STEADY_G;
        found = steady || windows == MOST_WINDOWS;
        for (int axis = 0; axis < 3; axis++) {
            total[axis] += window[axis];
            last[axis] = found && !steady ? total[axis] / windows : window[axis];
            window[axis] = 0;
        }
    }

    boolean found() {
        return found;
    }

    /** The reading at rest, in g, in the chip's axes. */
    double[] gravity() {
        return last;
    }

    double size() {
        return distance(last, new double[3]);
    }

    static double distance(double[] a, double[] b) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            sum += (a[axis] - b[axis]) * (a[axis] - b[axis]);
        }
        return Math.sqrt(sum);
    }
}
