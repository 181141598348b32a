package tiltbox.games.lander;

import tiltbox.physics.lander.Flight;
import tiltbox.physics.lander.Rocket;

/**
 * What the last few seconds have left to see and hear: eased flame, flaps and legs, and marks along the path for smoke
 * and dust. Nothing here acts on the flight.
 */
public final class FlightEffects {
    public static final int MARKS = 64;
    public static final double MARK_SECONDS = 0.05;

    public static final int ARROWS = 3;

    /** The turn still to make at which the first arrow is half lit. Any less, and a slow player swings to and fro. */
    private static final double FIRST_ARROW = 0.125; // rad

    private static final double BETWEEN_ARROWS = 0.08;
    private static final double ARROW_FADES = 0.03;
    private static final int STEPS_PER_MARK = (int) Math.round(MARK_SECONDS * Rocket.STEPS_PER_SECOND);

    /** One moment on the path. */
    public static final class Mark {
        private double x;
        private double height;
        private double flame;
        private double turn;

        public double x() {
            return x;
        }

        public double height() {
            return height;
        }

        public double flame() {
            return flame;
        }

        public double turn() {
            return turn;
        }
    }

    private final Mark[] marks = new Mark[MARKS];
    private int steps;
    private double flame;
    private double light;
    private double turn;
    private double legs;
    private double correction;
    private double landingPoint;
    private double engineLostAt;

    FlightEffects() {
        for (int i = 0; i < MARKS; i++) {
            marks[i] = new Mark();
        }
    }

    void begin(Flight flight) {
        steps = 0;
        flame = 0;
        light = 0;
        turn = 0;
        legs = 0;
        correction = 0;
        landingPoint = flight.panel().landingPoint();
        engineLostAt = Double.POSITIVE_INFINITY;
        for (Mark mark : marks) {
            note(mark, flight);
        }
    }

    void follow(Flight flight, double turning) {
        steps++;
        double lit = flight.rocket().burning() && !flight.over() ? 1 : 0;
        flame = eased(flame, lit, lit > flame ? 0.04 : 0.09);
        // The light cast on the scene is slow, so that no tapping of the button can make the screen flash.
        light = eased(light, lit, 0.45);
        turn = eased(turn, turning, 0.07);
        legs = eased(
                legs, legs > 0 || (!flight.panel().gliding() && flight.panel().height() < 160) ? 1 : 0, 0.4);
        correction = eased(correction, flight.panel().correction(), 0.04);
        landingPoint = eased(landingPoint, flight.panel().landingPoint(), 0.12);
        if (flight.rocket().lostSide() != 0) {
            engineLostAt = Math.min(engineLostAt, seconds());
        }
        if (steps % STEPS_PER_MARK == 0) {
            note(mark(latestMark()), flight);
        }
    }

    private static double eased(double value, double goal, double seconds) {
        return value + (goal - value) * Rocket.STEP / seconds;
    }

    private void note(Mark mark, Flight flight) {
        mark.x = flight.rocket().x();
        mark.height = flight.panel().height();
        mark.flame = flame;
        mark.turn = turn;
    }

    /** Since this flight began, counting on after it has ended. */
    public double seconds() {
        return steps * Rocket.STEP;
    }

    /** Mark n was made n times {@link #MARK_SECONDS} into the flight. Only the latest {@link #MARKS} are kept. */
    public int latestMark() {
        return steps / STEPS_PER_MARK;
    }

    public Mark mark(int number) {
        return marks[Math.floorMod(number, MARKS)];
    }

    public double flame() {
        return flame;
    }

    public double light() {
        return light;
    }

    public double turn() {
        return turn;
    }

    /** From 0, folded, to 1. */
    public double legs() {
        return legs;
    }

    /** Radians still to turn, allowing for the spin. The ghost is this far round, and the arrows point this way. */
    public double correction() {
        return correction;
    }

    /** How brightly each arrow is lit, from 0 to 1. */
    public double arrow(int number) {
        return Math.clamp((Math.abs(correction) - FIRST_ARROW - BETWEEN_ARROWS * number) / ARROW_FADES + 0.5, 0, 1);
    }

    public double landingPoint() {
        return landingPoint;
    }

    /** Negative until an engine is lost. */
    public double secondsSinceEngineLost() {
        return seconds() - engineLostAt;
    }
}
