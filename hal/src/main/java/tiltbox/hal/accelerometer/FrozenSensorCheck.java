package tiltbox.hal.accelerometer;

import java.util.Arrays;

/** Notices a chip that goes on sampling but gives the same sample every time. */
final class FrozenSensorCheck {
    /** A chip whose noise has shown in this many samples running will not repeat one for long by chance. */
    private static final int PROOF_OF_NOISE = 32;

    private static final int SUSPECT_SAMPLES = 3;
    private static final double NOISY_SECONDS = 0.05;

    // A quiet chip may rightly repeat itself for a while at rest, but no push is that even for that long.
    private static final double QUIET_AT_REST_SECONDS = 10;
    private static final double QUIET_PUSH_SECONDS = 0.15;
    private static final double PUSH_G = 0.15;

    private final int hertz;
    private final boolean noiseExpected;
    private final double[] last = {Double.NaN, Double.NaN, Double.NaN};
    private int changes;
    private int repeats;
    private boolean noisy;
    private boolean varied;

    FrozenSensorCheck(int hertz, boolean noiseExpected) {
        this.hertz = hertz;
        this.noiseExpected = noiseExpected;
    }

    void add(double[] g) {
        if (Arrays.equals(g, last)) {
            repeats++;
            changes = 0;
        } else {
            varied |= !Double.isNaN(last[0]);
            System.arraycopy(g, 0, last, 0, 3);
            repeats = 0;
            changes = Math.min(PROOF_OF_NOISE, changes + 1);
            noisy |= noiseExpected && changes == PROOF_OF_NOISE;
        }
    }

    /** Whether it has given two different samples yet. */
    boolean varied() {
        return varied;
    }

    /** Too soon to call it frozen, but the sample is better kept from the game. */
    boolean suspect() {
        return noisy && repeats >= SUSPECT_SAMPLES;
    }

    boolean frozen(double[] gravity) {
        if (noisy) {
            return repeats > NOISY_SECONDS * hertz;
        }
        return repeats
                > hertz * (SettlingCheck.distance(last, gravity) > PUSH_G ? QUIET_PUSH_SECONDS : QUIET_AT_REST_SECONDS);
    }
}
