package tiltbox.ui.games.pinball;

import tiltbox.games.pinball.BallTrails.Trail;
import tiltbox.games.pinball.PinballRules;
import tiltbox.physics.pinball.table.Ball;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;

/** The balls and their trails. */
record BallArt(TableCamera camera, PinballRules<?> rules, TableArt art) {
    static final int ON_RAMPS = -1;

    private static final int TRAIL = 16;
    private static final double UNDER_APRON = 0.045; // m up the table, where a draining ball starts to vanish

    /** Those on one level, or {@link #ON_RAMPS}. */
    void draw(Canvas canvas, int level) {
        for (int i = 0; i < camera.layout.balls(); i++) {
            Ball ball = rules.table().ball(i);
            if (ball.place() != Ball.Place.TROUGH
                    && (ball.place() == Ball.Place.RAMP ? ON_RAMPS : ball.level()) == level) {
                canvas.push().fade((ball.y() - 0.012) / (UNDER_APRON - 0.012));
                trail(canvas, rules.trails().ball(i));
                double sunk = ball.place() == Ball.Place.SCOOP ? -Ball.RADIUS : 0;
                double drawn = ball.onPlunger()
                        ? MovingPartsArt.PLUNGER_TRAVEL * rules.trough().plungerDraw()
                        : 0;
                sphere(canvas, ball.x(), ball.y() - drawn, ball.z() + sunk);
                canvas.pop();
            }
        }
    }

    private void trail(Canvas canvas, Trail trail) {
        int colour = art.scenery().trailColour();
        int length = Math.min(TRAIL, trail.count());
        for (int age = 1; age < length; age++) {
            double moved = Math.abs(trail.x(age) - trail.x(age - 1)) + Math.abs(trail.y(age) - trail.y(age - 1));
            double left = 1 - (double) age / TRAIL;
            double y = trail.y(age);
            canvas.glow(
                    camera.x(trail.x(age), y),
                    camera.y(y, trail.z(age) + Ball.RADIUS),
                    Ball.RADIUS * camera.size(y) * (0.7 + left),
                    Colour.fade(colour, left * Math.min(0.75, 55 * moved)));
        }
    }

    private void sphere(Canvas canvas, double tableX, double tableY, double z) {
        double r = Ball.RADIUS * camera.size(tableY);
        double x = camera.x(tableX, tableY);
        double y = camera.y(tableY, z + Ball.RADIUS);
        canvas.haze(x + 0.2 * r, y + 0.65 * r, 1.7 * r, 1.3 * r, 0xE0000008);
        canvas.glow(x, y, 2.2 * r, 0x40B0D0FF);
        canvas.shape()
                .circle(x, y, r)
                .fillRadial(x - 0.3 * r, y - 0.4 * r, 0.25 * r, Colour.WHITE, 1.45 * r, 0xFF4A5690);
        // Polished steel shows the lit table along its lower edge.
        canvas.shape()
                .arc(x, y, 0.78 * r, 0.3, 2.1)
                .stroke(0.2 * r, Colour.fade(art.palette().warm(), 0.75));
        canvas.shape().circle(x, y, r).stroke(1.2, 0xC0FFFFFF);
    }
}
