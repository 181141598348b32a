package tiltbox.core.menu.diagnosis;

import static tiltbox.physics.pinball.PhysicalConstants.STEP;

import tiltbox.physics.pinball.ShoveForecast;
import tiltbox.physics.pinball.SlamPlate;
import tiltbox.physics.pinball.TiltBob;

/**
 * One of the operator's shoves, as the sensor felt it. Its direction is that of the cabinet's first real movement, which
 * holds whether it slides, or rocks and springs back faster than it went.
 */
final class CalibrationShove {
    /** The shove, and the half swing within which the bob passes its furthest point. */
    private static final int MILLIS = 900;

    /** A shove this many times as hard must still be no slam. The standard shove has a margin of about 2. */
    private static final double SLAM_MARGIN = 1.8;

    /** Below this share of its greatest speed, the cabinet is only being leant on. */
    private static final double MOVING = 0.35;

    private static final double STANDARD_SWING = new ShoveForecast(TiltBob.STANDARD_LENGTH).oneShove();

    private final double[] alongX = new double[MILLIS];
    private final double[] alongY = new double[MILLIS];
    private final double[] speedX = new double[MILLIS + 1];
    private final double[] speedY = new double[MILLIS + 1];
    private final TiltBob bob = TiltBob.free(TiltBob.STANDARD_LENGTH);
    private int millis;
    private double fastest;

    /** Takes the next millisecond's acceleration, and says whether that was the last. */
    boolean add(double ax, double ay) {
        alongX[millis] = ax;
        alongY[millis] = ay;
        bob.step(ax, ay);
        speedX[millis + 1] = speedX[millis] + ax * STEP;
        speedY[millis + 1] = speedY[millis] + ay * STEP;
        fastest = Math.max(fastest, speed(millis + 1));
        return ++millis == MILLIS;
    }

    /** Anticlockwise from the sensor's x, seen from above. */
    double degrees() {
        int at = 0;
        while (speed(at) < MOVING * fastest) {
            at++;
        }
        double x = 0;
        double y = 0;
        for (; at <= millis && speed(at) >= MOVING * fastest; at++) {
            x += speedX[at];
            y += speedY[at];
        }
        return Math.toDegrees(StrictMath.atan2(y, x));
    }

    private double speed(int at) {
        return Math.sqrt(speedX[at] * speedX[at] + speedY[at] * speedY[at]);
    }

    /** The gain under which it swings the bob as far as the standard shove does. */
    double gain() {
        return STANDARD_SWING / bob.peak();
    }

    /** A stiff cabinet jolts hard and barely moves the bob, so a gain that suits the bob can make each nudge a slam. */
    boolean nearsSlamAt(double gain) {
        var plate = new SlamPlate();
        for (int i = 0; i < millis; i++) {
            if (plate.step(SLAM_MARGIN * gain * alongX[i], SLAM_MARGIN * gain * alongY[i])) {
                return true;
            }
        }
        return false;
    }
}
