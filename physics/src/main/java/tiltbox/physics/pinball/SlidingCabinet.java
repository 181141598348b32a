package tiltbox.physics.pinball;

import static tiltbox.physics.pinball.PhysicalConstants.GRAVITY;
import static tiltbox.physics.pinball.PhysicalConstants.STEP;

/** A pinball cabinet on a floor with Coulomb friction. It turns shoves into the acceleration that a sensor would read. */
public final class SlidingCabinet {
    private static final double MASS = 135; // kg
    private static final double FRICTION = 0.55 * GRAVITY; // m/s²: 728 N on this mass
    private static final double SHOVE_FORCE = 1200; // N at strength 1
    private static final int SHOVE_STEPS = 45;

    // The push, in m/s², of each of the next steps. Overlapping shoves add here, so any number can be in flight.
    private final double[] pushX = new double[SHOVE_STEPS];
    private final double[] pushY = new double[SHOVE_STEPS];
    private int now;
    private int pushesLeft;

    private double x;
    private double y;
    private double vx;
    private double vy;
    private double ax;
    private double ay;

    /** Starts a shove in the direction of this vector, whose length is its strength. */
    public void shove(double x, double y) {
        for (int i = 0; i < SHOVE_STEPS; i++) {
            pushX[i] += x * SHOVE_FORCE / MASS;
            pushY[i] += y * SHOVE_FORCE / MASS;
        }
        pushesLeft = SHOVE_STEPS;
    }

    /** Advances one millisecond. */
    public void step() {
        if (still()) {
            ax = 0;
            ay = 0;
            return;
        }
        double freeX = vx + pushX[now] * STEP;
        double freeY = vy + pushY[now] * STEP;
        pushX[now] = 0;
        pushY[now] = 0;
        now = (now + 1) % SHOVE_STEPS;
        pushesLeft = Math.max(0, pushesLeft - 1);

        // Friction takes what speed it can and never reverses it, which is also what makes the cabinet stick.
        double speed = Math.sqrt(freeX * freeX + freeY * freeY);
        double kept = speed > FRICTION * STEP ? 1 - FRICTION * STEP / speed : 0;
        ax = (freeX * kept - vx) / STEP;
        ay = (freeY * kept - vy) / STEP;
        x += (vx + freeX * kept) * STEP / 2;
        y += (vy + freeY * kept) * STEP / 2;
        vx = freeX * kept;
        vy = freeY * kept;
    }

    /** The mean over the last step, in m/s². Over a whole shove these sum to nothing. */
    public double accelerationX() {
        return ax;
    }

    /** The mean over the last step, in m/s². */
    public double accelerationY() {
        return ay;
    }

    /** Whether it is at rest with nobody pushing. */
    public boolean still() {
        return pushesLeft == 0 && vx == 0 && vy == 0;
    }

    /** Metres slid to the right. */
    public double slideX() {
        return x;
    }

    /** Metres slid away from the player. */
    public double slideY() {
        return y;
    }
}
