package tiltbox.physics.pinball;

/**
 * What a standard shove would do to a swinging bob, now or a little later. Inside the ring the bob is linear, so the
 * answer is the swing that it already has plus the swing that a shove gives a still bob.
 */
public final class ShoveForecast {
    /** Forecasts are for delays that are multiples of this, in ms. */
    public static final int GRAIN = 10;
    /** The longest delay, in ms. */
    public static final int FURTHEST = 1000;

    // A peak this little over another is the same peak, as far as the sampling can tell.
    private static final double SAME = 1.005;

    /** The advice that the screen gives. */
    public enum Verdict {
        /** The bob goes no further out than it would have gone anyway, or than one shove sends a still bob. */
        FREE,
        /** The swing grows, and stops short of the ring. */
        BUILDS,
        RINGS
    }

    private final TiltBob trial;
    private final double[] response;
    private final double oneShove;
    private final double[] pathX;
    private final double[] pathY;

    /** For bobs of this length, in metres. */
    public ShoveForecast(double bobLength) {
        this(bobLength, 1);
    }

    /** For bobs that feel the cabinet's motion multiplied by this scale. */
    public ShoveForecast(double bobLength, double scale) {
        trial = TiltBob.free(bobLength);
        // The shove, and then the half swing within which a bob must pass its furthest point.
        response = new double[(100 + (int) (trial.period() / 2 / PhysicalConstants.STEP)) / GRAIN];
        var cabinet = new SlidingCabinet();
        cabinet.shove(1, 0);
        for (int step = 0; step < response.length * GRAIN; step++) {
            if (step % GRAIN == 0) {
                response[step / GRAIN] = trial.x();
            }
            cabinet.step();
            trial.step(scale * cabinet.accelerationX(), 0);
        }
        oneShove = trial.peak();
        pathX = new double[response.length + FURTHEST / GRAIN];
        pathY = new double[pathX.length];
    }

    /** Follows this bob into the future. The forecasts are about it until the next call. */
    public ShoveForecast of(TiltBob bob) {
        trial.follow(bob);
        for (int sample = 0; sample < pathX.length; sample++) {
            pathX[sample] = trial.x();
            pathY[sample] = trial.y();
            for (int step = 0; step < GRAIN; step++) {
                trial.step(0, 0);
            }
        }
        return this;
    }

    /** How far one shove sends a still bob, in metres. */
    public double oneShove() {
        return oneShove;
    }

    /** How far out the bob would go, in metres, after a shove along this unit vector in {@code delay} ms. */
    public double peak(double x, double y, int delay) {
        double furthest = 0;
        for (int i = 0; i < response.length; i++) {
            double bobX = pathX[delay / GRAIN + i] + x * response[i];
            double bobY = pathY[delay / GRAIN + i] + y * response[i];
            furthest = Math.max(furthest, bobX * bobX + bobY * bobY);
        }
        return Math.sqrt(furthest);
    }

    public Verdict verdict(double x, double y, int delay) {
        double peak = peak(x, y, delay);
        if (peak >= TiltBob.CLEARANCE) {
            return Verdict.RINGS;
        }
        return peak <= SAME * Math.max(oneShove, peak(0, 0, delay)) ? Verdict.FREE : Verdict.BUILDS;
    }
}
