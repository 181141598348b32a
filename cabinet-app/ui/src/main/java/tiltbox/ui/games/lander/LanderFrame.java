package tiltbox.ui.games.lander;

import tiltbox.games.lander.FlightEffects;
import tiltbox.games.lander.LanderRules;
import tiltbox.physics.lander.CrashCause;
import tiltbox.physics.lander.Flight;
import tiltbox.physics.lander.Rocket;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.look.Easing;

/** One frame's time, pose and camera, which every part of the picture shares. */
final class LanderFrame {
    /** How far across the screen the sun stands. */
    static final double SUN_ACROSS = 0.7;

    private static final double HALF_ZOOM_HEIGHT = 270; // m, from which the ground is drawn at half its closest scale
    private static final double FOCAL_LENGTH = 760; // canvas units
    private static final double HALF_LENGTH = Rocket.LENGTH / 2;

    final LanderRules rules;
    final FlightEffects wake;
    final boolean calm;
    Flight flight;
    LevelPalette palette;
    double width;
    boolean portrait;

    /** Since the flight began, since it ended, and since the vehicle burst (negative until it does). */
    double seconds;

    double down;
    double sinceBlast;

    /** The vehicle's centre in metres, and its tilt. */
    double x;

    double y;
    double tilt;

    /** How high the camera rides above the pad's mean level, and how far right of its centre, in metres. */
    double altitude;

    double cameraX;

    /** Canvas units a metre: on the ground beneath the vehicle, and on the vehicle. */
    double scale;

    double vehicleScale;

    /** Places on the canvas. */
    double horizon;

    double vehicleX;
    double vehicleY;
    double padX;
    double padY;

    /** How far in from each side the instruments leave the picture clear. */
    double margin;

    private double datumY;
    private double datum;

    LanderFrame(LanderRules rules, boolean calm) {
        this.calm = calm;
        this.rules = rules;
        wake = rules.wake();
        flight = rules.flight();
        palette = LevelPalette.of(flight.level());
    }

    void frame(Canvas canvas, double blend) {
        flight = rules.flight();
        palette = LevelPalette.of(flight.level());
        width = canvas.width();
        portrait = canvas.portrait();
        margin = portrait ? 0 : Instruments.COLUMN;
        double behind = (1 - blend) * Rocket.STEP;
        seconds = Math.max(0, wake.seconds() - behind);
        down = Math.max(0, rules.secondsDown() - behind);
        sinceBlast = flight.over() && !flight.landed() ? down - rules.secondsToBlast() : -1;
        datum = flight.site().freeboard();

        Rocket rocket = flight.rocket();
        double back = flight.over() ? 0 : behind;
        x = rocket.x() - rocket.vx() * back;
        y = rocket.y() - rocket.vy() * back;
        tilt = rocket.tilt() - rocket.spin() * back;
        altitude = Math.max(0, y - HALF_LENGTH - datum);
        if (flight.over() && flight.failure() != CrashCause.TIMEOUT) {
            rest();
        }
        aimCamera();
    }

    /** On the ground the vehicle rides the surface, and either settles on its legs or falls over about its foot. */
    private void rest() {
        double touched = tilt;
        if (flight.landed()) {
            tilt *= Math.exp(-4 * down) * Math.cos(7 * down);
        } else if (rules.secondsToBlast() > 0) {
            double fallen = Math.min(1, down / rules.secondsToBlast());
            double way =
                    touched + flight.rocket().spin() + 0.05 * flight.rocket().vx();
            tilt = Easing.between(touched, Math.copySign(1.45, way), fallen * fallen * (0.4 + 0.6 * fallen));
            x += HALF_LENGTH * (Math.sin(tilt) - Math.sin(touched));
        }
        double give = flight.landed() ? 0.9 * Math.exp(-3 * down) * Math.sin(8 * down) : 0;
        y = surface() + HALF_LENGTH * Math.abs(Math.cos(tilt)) + Rocket.HALF_SPAN * Math.abs(Math.sin(tilt)) - give;
    }

    /** The height of whatever lies under the vehicle. */
    double surface() {
        return flight.overWater() ? flight.swell().water(x, seconds) : flight.padHeight(seconds);
    }

    private void aimCamera() {
        double closest = portrait ? 5 : 6.6;
        double zoom = HALF_ZOOM_HEIGHT / (HALF_ZOOM_HEIGHT + altitude);
        double room = width / 2 - margin - 26 * closest;
        // It backs off to keep a distant ring in the picture, but only so far; then a pointer takes over.
        double crowding = Math.abs(x) / 2 * closest * zoom / room;
        double onWreck = flight.over() && !flight.landed() ? Easing.inOut(down / 2.2) : 0;
        double fit = Easing.between(Math.max(0.5, 1 / Math.pow(1 + Math.pow(crowding, 4), 0.25)), 0.9, onWreck);
        scale = closest * zoom * fit;
        // It has most room high up, where it lies flat, and least in the flip, with the ground coming into view.
        double aloft = Easing.between(0.78, portrait ? 0.95 : 1.05, Easing.inOut((altitude - 450) / 600));
        vehicleScale = closest * Easing.between(aloft, fit, zoom * zoom);
        cameraX = x - Math.clamp(x / 2, -room / scale, room / scale) * (1 - 0.8 * onWreck);

        // One slow jolt: a quick shake would make every bright edge on the screen flash.
        // At sea even that would, among so many crests.
        boolean jolted = sinceBlast > 0 && !calm && !flight.site().atSea();
        double jolt = jolted ? 26 * Math.exp(-4.5 * sinceBlast) * Math.sin(13 * sinceBlast) : 0;
        datumY = (portrait ? 672 : 815) - 2.5 * datum + jolt;
        horizon = datumY - (portrait ? 0.75 : 1) * Easing.between(235, 135, zoom);
        padX = screenX(0, 1);
        padY = screenY(flight.padHeight(seconds), 1);

        // The gap under the vehicle is true to scale near the ground, and never grows past what the screen has room
        // for.
        double gap = (y - HALF_LENGTH - datum) * vehicleScale;
        double widest = (portrait ? 280 : 360) - 2.5 * datum;
        vehicleX = screenX(x, 1);
        vehicleY = datumY - gap / Math.hypot(1, gap / widest) - HALF_LENGTH * vehicleScale;
    }

    /** How large things look so many metres behind the plane of the flight: 1 in it, and 0 at the horizon. */
    double nearness(double behind) {
        double distance = FOCAL_LENGTH / scale;
        return distance / Math.max(distance + behind, distance / 8);
    }

    double behind(double nearness) {
        return FOCAL_LENGTH / scale * (1 / nearness - 1);
    }

    /** The nearness of the ground at the bottom of the screen. */
    double nearest() {
        return (Canvas.HEIGHT - horizon) / (datumY - horizon);
    }

    /** How flat a circle on the ground looks. */
    double squash() {
        return (datumY - horizon) / FOCAL_LENGTH;
    }

    double screenX(double metres, double nearness) {
        return width / 2 + (metres - cameraX) * scale * nearness;
    }

    double worldX(double screenX, double nearness) {
        return cameraX + (screenX - width / 2) / (scale * nearness);
    }

    double screenY(double height, double nearness) {
        return horizon + (datumY - horizon - (height - datum) * scale) * nearness;
    }

    /** Moves the pen to the vehicle's centre and draws in metres, until the canvas is popped. */
    void onVehicle(Canvas canvas, double angle) {
        canvas.push().translate(vehicleX, vehicleY).rotate(angle).scale(vehicleScale, vehicleScale);
    }

    /** From 0 to 1: how strongly the flame or the fire lights the ground. */
    double firelight() {
        double fire = sinceBlast > 0 ? Easing.out(sinceBlast * 8) * (0.45 + 0.55 * Math.exp(-sinceBlast)) : 0;
        return Math.max(fire, wake.light() * Math.max(0, 1 - altitude / 220));
    }

    /** Whether the landing point, as it is drawn, is in the ring. */
    boolean onTarget() {
        return Math.abs(wake.landingPoint()) <= flight.site().ringRadius();
    }
}
