package tiltbox.games.pinball;

import static tiltbox.physics.pinball.PhysicalConstants.STEP;

/** How the cabinet has just moved, for the view. Nothing here affects play. */
public final class CabinetSway {
    // The picture follows the cabinet's slide and then drifts home, or it would walk off the screen.
    private static final double HOMING = 7; // per second
    // Under a volley of shoves the picture holds still, since shaking it fast would make every bright edge flash.
    private static final double UNREST_FADES = 1.2; // s
    private static final double ONE_SHOVE_OF_UNREST = 0.09;
    private static final double AT_HOME = 1e-9;
    private static final double MOVING = 1; // m/s²: under this the cabinet is taken to be coming to rest

    private double slideX;
    private double slideY;
    private double speedX;
    private double speedY;
    private double unrest;
    private double driftX;
    private double driftY;

    CabinetSway() {}

    void step(double ax, double ay) {
        if (ax != 0 || ay != 0 || Math.abs(slideX) + Math.abs(slideY) > AT_HOME) {
            speedX += (ax - 2 * HOMING * speedX - HOMING * HOMING * slideX) * STEP;
            speedY += (ay - 2 * HOMING * speedY - HOMING * HOMING * slideY) * STEP;
            slideX += speedX * STEP;
            slideY += speedY * STEP;
        }
        boolean moving = ax * ax + ay * ay > MOVING * MOVING;
        unrest = moving || unrest > AT_HOME ? unrest + ((moving ? 1 : 0) - unrest) * STEP / UNREST_FADES : 0;
        driftX = moving ? driftX + ax * STEP : Math.abs(driftX) < AT_HOME ? 0 : 0.9 * driftX;
        driftY = moving ? driftY + ay * STEP : Math.abs(driftY) < AT_HOME ? 0 : 0.9 * driftY;
    }

    /** The cabinet's speed to the right during a shove, in m/s. */
    double driftX() {
        return driftX;
    }

    double driftY() {
        return driftY;
    }

    /** From 0 to 1: how much of the slide the picture should show. */
    public double steadiness() {
        return Math.clamp(2 - unrest / ONE_SHOVE_OF_UNREST, 0, 1);
    }

    /** Metres by which the cabinet has just moved to the right. */
    public double slideX() {
        return slideX;
    }

    public double slideY() {
        return slideY;
    }
}
