package tiltbox.ui.games.lander;

import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.games.rocket.SceneryNoise;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.Theme;

/** The target, and the beacon that makes it findable from high up. */
final class LandingTarget {
    private LandingTarget() {}

    static void draw(Canvas canvas, LanderFrame scene) {
        double x = scene.padX;
        double y = scene.padY;
        double radius = scene.flight.site().ringRadius() * scene.scale;
        double flat = radius * scene.squash();
        int colour = scene.flight.landed() ? Colour.mix(Theme.CYAN, Theme.GOOD, 3 * scene.down) : Theme.CYAN;
        double high = Easing.inOut(scene.altitude / 260);
        if (high > 0) {
            int beam = Colour.fade(colour, 0.42 * high);
            FlatPaint.band(canvas, y - 230, x - radius, x + radius, Colour.CLEAR, y, x - radius, x + radius, beam);
        }
        double ownLight = 0.14 * Math.max(0, 1 - 2 * scene.firelight());
        canvas.glow(x, y, radius * 1.5 + 30, flat * 1.5 + 14, Colour.fade(colour, ownLight + 0.4 * high));

        double line = 2.2 + 0.4 * scene.scale;
        canvas.shape().ellipse(x, y, radius, flat).stroke(line, colour);
        canvas.shape()
                .ellipse(x, y, radius * 0.5, flat * 0.5)
                .moveTo(x - radius * 0.22, y - flat * 0.22)
                .lineTo(x + radius * 0.22, y + flat * 0.22)
                .moveTo(x + radius * 0.22, y - flat * 0.22)
                .lineTo(x - radius * 0.22, y + flat * 0.22)
                .stroke(line * 0.6, 0xC0FFFFFF);

        // A ripple closes on the ring from high up, and spreads from it after a landing.
        double age = SceneryNoise.wrap(scene.seconds * 0.7, 1);
        double size = scene.flight.landed() ? 1 + 1.2 * Easing.out(age) : 3 - 2 * age;
        double strength = scene.flight.landed() ? (1 - age) * Math.min(1, scene.down) : high * age;
        if (strength > 0.02) {
            canvas.shape().ellipse(x, y, radius * size, flat * size).stroke(2.5, Colour.fade(colour, 0.8 * strength));
        }
    }
}
