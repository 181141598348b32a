package tiltbox.ui.look;

import tiltbox.ui.display.CachedLayer;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Painter;

/** A round picture that stands for a game wherever it is named. It is painted once, large and small. */
public final class GameBadge {
    /** The side of the square that an emblem is painted in. */
    private static final double ART = 240;

    private static final double RADIUS = 100;
    private static final double SMALL = 180;
    private static final double LARGE = 380;

    private final CachedLayer small;
    private final CachedLayer large;

    public GameBadge(String name, Painter emblem) {
        Painter centred = canvas -> {
            canvas.push().translate(canvas.width() / 2, canvas.height() / 2);
            emblem.paint(canvas.scale(canvas.width() / ART, canvas.height() / ART));
            canvas.pop();
        };
        small = new CachedLayer("small badge " + name, false, centred);
        large = new CachedLayer("large badge " + name, false, centred);
    }

    /** Fills a square of this side about a point, rocked by an angle in radians. */
    public void draw(Canvas canvas, double x, double y, double side, double angle) {
        double painted = side > 1.1 * SMALL ? LARGE : SMALL;
        canvas.push().translate(x, y).rotate(angle).scale(side / painted, side / painted);
        canvas.layer(painted == LARGE ? large : small, -painted / 2, -painted / 2, painted, painted);
        canvas.pop();
    }

    /** Draws both its sizes, so that neither is still to be painted. */
    public void prepare(Canvas canvas) {
        draw(canvas, 0, 0, SMALL, 0);
        draw(canvas, 0, 0, LARGE, 0);
    }

    /** An emblem's first stroke: the disc, shaded from top to bottom, in its lit rim. */
    public static void sky(Canvas canvas, int top, int bottom, int rim) {
        canvas.shape()
                .circle(0, 0, ART / 2)
                .fillRadial(0, 0, RADIUS, Colour.fade(rim, 0.6), ART / 2, Colour.fade(rim, 0));
        canvas.shape().circle(0, 0, RADIUS + 7).fillLinear(0, -RADIUS, Colour.mix(rim, Colour.WHITE, 0.6), 0, 0, rim);
        canvas.shape().circle(0, 0, RADIUS + 2).fill(Theme.NIGHT);
        canvas.shape().circle(0, 0, RADIUS).fillLinear(0, -RADIUS, top, 0, 0.5 * RADIUS, bottom);
    }

    /** Fills the disc below a level. */
    public static void ground(Canvas canvas, double level, int far, int near) {
        double angle = Math.asin(level / RADIUS);
        canvas.shape().arc(0, 0, RADIUS, angle, Math.PI - angle).close().fillLinear(0, level, far, 0, RADIUS, near);
    }
}
