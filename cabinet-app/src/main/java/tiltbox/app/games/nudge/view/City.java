package tiltbox.app.games.nudge.view;

import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.games.pinball.view.Camera;
import tiltbox.app.games.pinball.view.Furniture;
import tiltbox.app.games.pinball.view.Palette;
import tiltbox.app.look.Paint;
import tiltbox.app.look.Theme;
import tiltbox.physics.core.Dice;

/** The city: behind the table, and standing on it. */
final class City {
    private City() {}

    /** Stars, and a skyline against a burning horizon. */
    static void skyline(Canvas canvas, int key) {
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

    /** Towers on the two big plastics, leaning as the ground goes. */
    static void towers(Canvas canvas, Camera camera) {
        double[][] towers = {
            {0.078, 0.850, 0.070}, {0.068, 0.775, 0.085}, {0.090, 0.735, 0.060}, {0.066, 0.690, 0.070},
            {0.118, 0.700, 0.048}, {0.094, 0.660, 0.040}, {0.398, 0.850, 0.070}, {0.404, 0.715, 0.080},
            {0.384, 0.660, 0.056}, {0.410, 0.630, 0.046}
        };
        for (int i = 0; i < towers.length; i++) {
            double size = camera.size(towers[i][1]);
            double half = 0.011 * size;
            double tall = Camera.UPRIGHT * towers[i][2] * size;
            canvas.push().translate(camera.x(towers[i][0], towers[i][1]), camera.y(towers[i][1], Furniture.TOP));
            canvas.haze(0, 0, 2 * half, half, 0x90100020);
            canvas.rotate(0.3 * (Dice.scatter(3, i) - 0.5));
            canvas.shape()
                    .box(-half, -tall, 2 * half, tall, 1)
                    .fillLinear(0, -tall, 0xFF2A2470, 0, 0, Palette.INK)
                    .stroke(1, NudgeArt.VIOLET);
            for (int window = 0; window < 3 * (int) (tall / (0.6 * half) - 1); window++) {
                int row = window / 3;
                canvas.shape()
                        .box(
                                half * (0.55 * (window % 3) - 0.7),
                                -tall + half * (0.4 + 0.6 * row),
                                0.3 * half,
                                0.3 * half,
                                0)
                        .fill(Colour.fade(Theme.GOLD, Dice.scatter(i, window) < 0.55 ? 0.9 : 0.15));
            }
            canvas.pop();
        }
    }
}
