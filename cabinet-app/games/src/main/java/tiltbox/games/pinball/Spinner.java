package tiltbox.games.pinball;

import static tiltbox.physics.pinball.PhysicalConstants.STEP;

/** A flap across a lane, which a ball sets spinning and friction brings to rest. */
public final class Spinner {
    private static final double TURNS_PER_METRE = 9;
    private static final double SLOWING = 9; // turns a second, each second

    private double turns;
    private double rate;

    public void strike(double speed) {
        rate = Math.max(rate, TURNS_PER_METRE * speed);
    }

    /** One millisecond. True as it completes a turn. */
    public boolean step() {
        if (rate == 0) {
            return false;
        }
        // Its weight always carries it on round to hang straight.
        rate = Math.max(1.5, rate - SLOWING * STEP);
        turns += rate * STEP;
        if (turns < 1) {
            return false;
        }
        turns = 0;
        rate = rate > 2 ? rate : 0;
        return true;
    }

    /** How far round it is, from 0 to 1. */
    public double turn() {
        return turns;
    }
}
