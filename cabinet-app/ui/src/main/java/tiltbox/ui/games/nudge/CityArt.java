package tiltbox.ui.games.nudge;

import tiltbox.physics.core.SeededRandom;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.games.pinball.FixedPartsArt;
import tiltbox.ui.games.pinball.TableCamera;
import tiltbox.ui.games.pinball.TablePalette;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.Theme;

/** The city: behind the table, and standing on it. */
final class CityArt {
    private CityArt() {}

    /** Stars, and a skyline against a burning horizon. */
    static void skyline(Canvas canvas, int key) {
        double width = canvas.width();
        for (int star = 0; star < 60; star++) {
            int light = Colour.fade(Colour.WHITE, 0.2 + 0.5 * SeededRandom.scatter(key + 2, star));
            canvas.glow(width * SeededRandom.scatter(key, star), 750 * SeededRandom.scatter(key + 1, star), 3, light);
        }
        canvas.glow(width / 2, 930, width / 2, 300, 0xC0E0306A);
        for (int row = 0; row < 2; row++) {
            double x = 6;
            for (int i = 0; x < width - 50; i++) {
                double wide = 26 + 22 * SeededRandom.scatter(key + row, 3 * i);
                double top = 1000 - (row == 0 ? 130 : 70) - 90 * SeededRandom.scatter(key + row, 3 * i + 1);
                canvas.gradient(x, top, wide, 1000 - top, row == 0 ? 0xFF2A0F45 : 0xFF0F0724, 0xFF0F0724);
                for (int window = 0; window < 24 && row == 1; window++) {
                    int floor = window / 3;
                    int light = Colour.fade(Theme.GOLD, SeededRandom.scatter(i + key, window) < 0.3 ? 0.55 : 0.06);
                    FlatPaint.block(canvas, x + wide * (0.16 + 0.27 * (window % 3)), top + 8 + 11 * floor, 4, 5, light);
                }
                x += wide + 3;
            }
        }
    }

    /** Towers on the two big plastics, leaning as the ground goes. */
    static void towers(Canvas canvas, TableCamera camera) {
        double[][] towers = {
            {0.078, 0.850, 0.070}, {0.068, 0.775, 0.085}, {0.090, 0.735, 0.060}, {0.066, 0.690, 0.070},
            {0.118, 0.700, 0.048}, {0.094, 0.660, 0.040}, {0.398, 0.850, 0.070}, {0.404, 0.715, 0.080},
            {0.384, 0.660, 0.056}, {0.410, 0.630, 0.046}
        };
        for (int i = 0; i < towers.length; i++) {
            double size = camera.size(towers[i][1]);
            double half = 0.011 * size;
            double tall = TableCamera.UPRIGHT * towers[i][2] * size;
            canvas.push().translate(camera.x(towers[i][0], towers[i][1]), camera.y(towers[i][1], FixedPartsArt.TOP));
            canvas.haze(0, 0, 2 * half, half, 0x90100020);
            canvas.rotate(0.3 * (SeededRandom.scatter(3, i) - 0.5));
            canvas.shape()
                    .box(-half, -tall, 2 * half, tall, 1)
                    .fillLinear(0, -tall, 0xFF2A2470, 0, 0, TablePalette.INK)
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
                        .fill(Colour.fade(Theme.GOLD, SeededRandom.scatter(i, window) < 0.55 ? 0.9 : 0.15));
            }
            canvas.pop();
        }
    }
}
