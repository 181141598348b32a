package tiltbox.ui.games.nudge;

import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.games.pinball.TablePalette;
import tiltbox.ui.look.GameBadge;
import tiltbox.ui.look.Theme;

/** A ball leaving the flippers, on a table that is being shaken. */
final class NudgeBadge {
    private NudgeBadge() {}

    static void paint(Canvas canvas) {
        GameBadge.sky(canvas, NudgeArt.FLOOR_FAR, NudgeArt.PLUM, NudgeLook.ACCENT);
        for (int ring = 1; ring <= 3; ring++) {
            canvas.shape().circle(0, 0, 22 + 23 * ring).stroke(2, Colour.fade(NudgeLook.ACCENT, 0.4 - 0.08 * ring));
        }
        bumper(canvas, -42, -46, Theme.CYAN);
        for (int side = -1; side <= 1; side += 2) {
            flipper(canvas, side, side < 0 ? -0.38 : 0.42);
        }
        canvas.shape()
                .moveTo(-18, 32)
                .lineTo(4, -40)
                .lineTo(52, -6)
                .close()
                .fillLinear(-18, 32, 0x003FE0FF, 24, -20, 0xF03FE0FF);
        canvas.glow(30, -26, 62, 0x903FE0FF);
        canvas.shape().circle(30, -26, 32).fillRadial(20, -38, 6, Colour.WHITE, 46, TablePalette.DARK_STEEL);
        canvas.shape().arc(30, -26, 26, 0.3, 1.9).stroke(3.5, 0xB0FF8AE0);
        canvas.shape().ellipse(19, -39, 8, 6).fill(Colour.WHITE);
        for (int half = 0; half < 2; half++) {
            double middle = half * Math.PI;
            canvas.shape().arc(0, 0, 89, middle - 0.26, middle + 0.26).stroke(5, Theme.GOLD);
            canvas.shape().arc(0, 0, 77, middle - 0.17, middle + 0.17).stroke(5, Theme.GOLD);
        }
    }

    private static void bumper(Canvas canvas, double x, double y, int colour) {
        canvas.glow(x, y, 44, Colour.fade(colour, 0.7));
        canvas.shape().circle(x, y + 4, 21).fill(Colour.lit(colour, 0.4));
        canvas.shape().circle(x, y, 21).fill(colour).stroke(3, TablePalette.RUBBER);
        canvas.shape().circle(x, y, 10).fill(Colour.WHITE);
    }

    private static void flipper(Canvas canvas, int side, double droop) {
        canvas.push().translate(58 * side, 52).scale(-side, 1).rotate(droop);
        canvas.shape()
                .arc(0, 0, 13, Math.PI / 2, 3 * Math.PI / 2)
                .arc(46, 0, 6, -Math.PI / 2, Math.PI / 2)
                .close()
                .fill(TablePalette.RUBBER)
                .stroke(4, NudgeArt.EMBER);
        canvas.shape().circle(0, 0, 4).fill(TablePalette.DARK_STEEL);
        canvas.pop();
    }
}
