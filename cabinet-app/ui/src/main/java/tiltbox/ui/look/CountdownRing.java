package tiltbox.ui.look;

import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;

/** Seconds left, in a ring that runs out. */
public final class CountdownRing {
    private CountdownRing() {}

    public static void draw(Canvas canvas, double x, double y, double radius, int seconds, double share, int colour) {
        double thick = 0.14 * radius;
        canvas.shape().circle(x, y, radius).fill(Theme.GLASS).stroke(thick, Colour.fade(colour, 0.25));
        canvas.shape()
                .arc(x, y, radius, -Math.PI / 2, -Math.PI / 2 + 2 * Math.PI * share)
                .stroke(thick, colour);
        canvas.text(canvas.line().add(seconds), x, y, Math.floor(1.08 * radius), Align.CENTRE, colour);
    }
}
