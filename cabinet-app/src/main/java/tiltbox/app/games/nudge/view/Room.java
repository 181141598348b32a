package tiltbox.app.games.nudge.view;

import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.look.Paint;
import tiltbox.app.look.Theme;
import tiltbox.physics.core.Dice;

/** What is behind everything. Its sky is the same all the way across, so the table can move over it with no seam. */
final class Room {
    private Room() {}

    /** Fills a layer whose top is this far down the screen. */
    static void sky(Canvas canvas, double top) {
        canvas.gradient(0, 0, canvas.width(), canvas.height(), at(top), at(top + canvas.height()));
    }

    private static int at(double y) {
        return Colour.mix(Palette.ROOM_TOP, Palette.ROOM_BOTTOM, y / Canvas.HEIGHT);
    }

    /** Stars, and a skyline against a burning horizon. */
    static void city(Canvas canvas, int key) {
        double width = canvas.width();
        for (int star = 0; star < 60; star++) {
            int light = Colour.fade(Colour.WHITE, 0.2 + 0.5 * Dice.scatter(key + 2, star));
            canvas.glow(width * Dice.scatter(key, star), 750 * Dice.scatter(key + 1, star), 3, light);
        }
        canvas.glow(width / 2, 930, width / 2, 300, 0xC0E0306A);
        for (int row = 0; row < 2; row++) {
            double x = 6;
            for (int i = 0; x < width - 50; i++) {
                double wide = 26 + 22 * Dice.scatter(key + row, 3 * i);
                double top = 1000 - (row == 0 ? 130 : 70) - 90 * Dice.scatter(key + row, 3 * i + 1);
                canvas.gradient(x, top, wide, 1000 - top, row == 0 ? 0xFF2A0F45 : 0xFF0F0724, 0xFF0F0724);
                for (int window = 0; window < 24 && row == 1; window++) {
                    int floor = window / 3;
                    int light = Colour.fade(Theme.GOLD, Dice.scatter(i + key, window) < 0.3 ? 0.55 : 0.06);
                    Paint.block(canvas, x + wide * (0.16 + 0.27 * (window % 3)), top + 8 + 11 * floor, 4, 5, light);
                }
                x += wide + 3;
            }
        }
    }
}
