package tiltbox.physics.pinball.table;

import java.util.List;

/**
 * A table's plunger.
 *
 * @param rest where a ball lies on it
 * @param weakest the speed of the slightest draw, in m/s
 * @param gentleRange the m/s that a full draw would add if the spring did not stiffen
 * @param laneDraws the draw that drops a ball into each top lane, from the left; at least one. The study checks them,
 *     since the screen marks them.
 */
public record Shooter(TablePoint rest, double weakest, double gentleRange, List<Double> laneDraws) {
    // The spring stiffens as it is drawn, which leaves the first two thirds of the draw for the top lanes.
    private static final double STIFF_RANGE = 1.1; // m/s

    public double drawFor(int lane) {
        return laneDraws.get(lane);
    }

    /** The speed in m/s that this draw gives a ball. */
    public double speed(double draw) {
        double stiff = Math.max(0, 3 * draw - 2);
        return weakest + gentleRange * draw + STIFF_RANGE * stiff * stiff;
    }
}
