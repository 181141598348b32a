package tiltbox.ui.games.slide;

import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.GameBadge;

/** A passenger leaving the end of the slide, some way ahead of his briefcase. */
final class SlideBadge {
    private static final int SUIT = 0xFF3F78F0;
    private static final int SKIN = 0xFFFFC89A;

    private SlideBadge() {}

    static void paint(Canvas canvas) {
        GameBadge.sky(canvas, 0xFF0E6C84, 0xFF58D8C0, SlideLook.ACCENT);
        GameBadge.ground(canvas, 58, 0xFF4A3C70, 0xFF201C40);
        canvas.shape().arc(0, 0, 100, 2.85, 4.45).curveTo(-36, -20, -95.8, 28.7).fill(0xFFF4F0FF);
        canvas.shape().box(-78, -58, 27, 42, 9).fill(SolidPainter.INK).stroke(3, 0xFFE8304F);
        chute(canvas);

        canvas.push().translate(28, -8).rotate(-0.55);
        limb(canvas, -4, -20, -26, -28, -32, -48, SKIN);
        limb(canvas, 4, -20, 26, -24, 36, -44, SKIN);
        limb(canvas, -3, 12, -10, 36, 8, 50, SolidPainter.INK);
        limb(canvas, 4, 12, 28, 22, 44, 40, SolidPainter.INK);
        canvas.shape().moveTo(0, -16).lineTo(0, 8).stroke(31, SolidPainter.INK).stroke(26, SUIT);
        canvas.shape().moveTo(0, -24).curveTo(2, -6, -12, 0).stroke(6, 0xFFE8304F);
        canvas.shape().circle(0, -47, 20).fill(SKIN).stroke(2.5, SolidPainter.INK);
        for (int side = -1; side <= 1; side += 2) {
            canvas.shape().circle(8 * side, -53, 7).fill(Colour.WHITE).stroke(1.5, SolidPainter.INK);
            canvas.shape().circle(8 * side + 1, -52, 2.5).fill(SolidPainter.INK);
        }
        canvas.shape().ellipse(0, -37, 6, 6.5).fill(0xFF701028);
        canvas.pop();

        canvas.push().translate(62, -72).rotate(0.5);
        canvas.shape().box(-7, -19, 14, 12, 4).stroke(3.5, SolidPainter.INK);
        canvas.shape().box(-18, -12, 36, 25, 4).fill(0xFFB0642C).stroke(2.5, SolidPainter.INK);
        canvas.shape().box(-3, -6, 6, 6, 1).fill(SlideLook.ACCENT);
        canvas.pop();
    }

    /** A flat bed with white bars across it, between two inflated rails. */
    private static void chute(Canvas canvas) {
        canvas.shape()
                .moveTo(-80, -14)
                .lineTo(-50, -18)
                .lineTo(30, 68)
                .lineTo(-24, 84)
                .fill(SlideLook.ACCENT);
        for (int bar = 1; bar < 6; bar++) {
            double down = bar / 6.0;
            canvas.shape()
                    .moveTo(-80 + 56 * down, -14 + 98 * down)
                    .lineTo(-50 + 80 * down, -18 + 86 * down)
                    .stroke(3, 0xC0FFFFFF);
        }
        canvas.shape()
                .moveTo(-50, -18)
                .lineTo(30, 68)
                .stroke(12, SolidPainter.INK)
                .stroke(8, 0xFFFF7A20);
        canvas.shape()
                .moveTo(-80, -14)
                .lineTo(-24, 84)
                .stroke(12, SolidPainter.INK)
                .stroke(8, 0xFFFF7A20);
    }

    private static void limb(Canvas canvas, double x0, double y0, double x1, double y1, double x2, double y2, int end) {
        canvas.shape()
                .moveTo(x0, y0)
                .lineTo(x1, y1)
                .lineTo(x2, y2)
                .stroke(16, SolidPainter.INK)
                .stroke(11, SUIT);
        canvas.shape().circle(x2, y2, 7.5).fill(end).stroke(2, SolidPainter.INK);
    }
}
