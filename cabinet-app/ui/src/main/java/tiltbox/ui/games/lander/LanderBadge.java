package tiltbox.ui.games.lander;

import tiltbox.physics.core.SeededRandom;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.GameBadge;
import tiltbox.ui.look.Theme;

/** The rocket, coming upright on its flame over the pad. */
final class LanderBadge {
    private static final int INK = 0xFF1A1030;

    private LanderBadge() {}

    static void paint(Canvas canvas) {
        GameBadge.sky(canvas, 0xFF1C1458, 0xFFE8585C, LanderLook.ACCENT);
        canvas.glow(-44, 42, 52, 0xC0FFB060);
        canvas.shape().circle(-44, 42, 24).fill(0xFFFFE2A0);
        for (int star = 0; star < 9; star++) {
            canvas.glow(
                    -70 + 140 * SeededRandom.scatter(1, star),
                    -66 + 56 * SeededRandom.scatter(2, star),
                    4,
                    Colour.WHITE);
        }
        GameBadge.ground(canvas, 50, 0xFF58204A, 0xFF160C28);
        canvas.glow(-6, 72, 70, 22, 0xE0FF9440);
        canvas.shape().ellipse(-4, 73, 46, 12).stroke(4, Theme.CYAN);

        canvas.push().translate(12, -34).rotate(0.24);
        flame(canvas, 22, 112, 0xFFFF9030, 0x80FF4020);
        flame(canvas, 11, 86, Colour.WHITE, 0xFFFFE070);
        for (int side = -1; side <= 1; side += 2) {
            fin(canvas, side, 4, 42, 33);
            fin(canvas, side, -58, -34, 26);
        }
        canvas.shape()
                .moveTo(-16, 44)
                .lineTo(-16, -38)
                .curveTo(-15, -66, 0, -82)
                .curveTo(15, -66, 16, -38)
                .lineTo(16, 44)
                .close()
                .fillLinear(-8, 0, Colour.WHITE, 16, 0, 0xFF7078A0)
                .stroke(2.5, INK);
        canvas.shape().box(-15, -30, 30, 7, 0).fill(LanderLook.ACCENT);
        canvas.shape()
                .moveTo(-15, 0)
                .lineTo(15, 0)
                .moveTo(-15, 24)
                .lineTo(15, 24)
                .stroke(1.2, 0x901A1030);
        canvas.pop();
    }

    private static void flame(Canvas canvas, double half, double tip, int root, int end) {
        canvas.shape()
                .moveTo(-0.6 * half, 42)
                .curveTo(-1.4 * half, 62, 0, tip)
                .curveTo(1.4 * half, 62, 0.6 * half, 42)
                .fillLinear(0, 55, root, 0, tip, end);
    }

    private static void fin(Canvas canvas, int side, double top, double bottom, double reach) {
        canvas.shape()
                .moveTo(10 * side, top)
                .lineTo(reach * side, Easing.between(top, bottom, 0.65))
                .lineTo(reach * side, bottom)
                .lineTo(10 * side, bottom)
                .close()
                .fill(0xFF3C3C60)
                .stroke(2.5, INK);
    }
}
