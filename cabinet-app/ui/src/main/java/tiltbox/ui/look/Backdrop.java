package tiltbox.ui.look;

import tiltbox.physics.core.SeededRandom;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;

/** The night behind the cabinet's own pages: stars, two ranges of hills, and a lit floor that rolls towards the player. */
public final class Backdrop {
    private static final double HORIZON = 690;
    private static final int SKY_COLUMNS = 8;
    private static final int SKY_ROWS = 6;
    private static final int ROWS = 9;
    private static final int FLOOR = 0xFF100C34;
    /** How far the dusk lights the floor. */
    private static final double SHEEN = 70;

    private static final RuledGround GROUND = new RuledGround();

    private Backdrop() {}

    public static void draw(Canvas canvas, int accent, double seconds) {
        sky(canvas, accent);
        Hills.draw(canvas, HORIZON, accent);
        floor(canvas, accent, seconds);
        stars(canvas, seconds);
        motes(canvas, accent, seconds);
    }

    /** For a page that hides the sky, and has a game to draw as well. */
    public static void drawPlain(Canvas canvas, int accent, double seconds) {
        canvas.gradient(0, 0, canvas.width(), HORIZON, Theme.NIGHT, Colour.mix(0xFF221A62, accent, 0.25));
        floor(canvas, accent, seconds);
    }

    private static void floor(Canvas canvas, int accent, double seconds) {
        double width = canvas.width();
        int dim = Colour.mix(FLOOR, Theme.NIGHT, SHEEN / (Canvas.HEIGHT - HORIZON));
        GROUND.begin(HORIZON, HORIZON + SHEEN, Colour.mix(FLOOR, accent, 0.3), dim, Theme.NIGHT);
        for (int row = 0; row < ROWS; row++) {
            double near = (row + seconds * 0.45 % 1) / ROWS;
            double y = HORIZON + (Canvas.HEIGHT - HORIZON) * near * near;
            GROUND.rule(canvas, y, 2 + 3 * near, Colour.fade(accent, 0.5 * near));
        }
        GROUND.finish(canvas);
        FlatPaint.block(canvas, 0, HORIZON - 1.5, width, 3, accent);
        double drift = seconds * 0.08 % 1;
        int columns = (int) (width / 130) + 2;
        for (int column = -columns; column < columns; column++) {
            double across = column + drift;
            FlatPaint.skewedStreak(
                    canvas,
                    width / 2 + 66 * across,
                    HORIZON,
                    Colour.fade(accent, 0.06),
                    width / 2 + 219 * across,
                    Theme.FLOOR,
                    Colour.fade(accent, 0.43),
                    3 + 0.8 * Math.abs(across),
                    0);
        }
    }

    private static void motes(Canvas canvas, int accent, double seconds) {
        for (int mote = 0; mote < 26; mote++) {
            double life = (seconds * (0.03 + 0.04 * SeededRandom.scatter(1, mote)) + SeededRandom.scatter(2, mote)) % 1;
            double x = canvas.width() * SeededRandom.scatter(3, mote) + 30 * Math.sin(seconds * 0.4 + mote);
            canvas.glow(
                    x,
                    900 * (1 - life),
                    7 + 12 * SeededRandom.scatter(4, mote),
                    Colour.fade(accent, 0.7 * Math.sin(Math.PI * life)));
        }
    }

    /** Shaded between the corners of a coarse grid, which costs a quarter of what a painted layer would. */
    private static void sky(Canvas canvas, int accent) {
        double wide = canvas.width() / SKY_COLUMNS;
        double high = HORIZON / SKY_ROWS;
        for (int column = 0; column < SKY_COLUMNS; column++) {
            int topLeft = air(column, 0, accent);
            int topRight = air(column + 1, 0, accent);
            for (int row = 0; row < SKY_ROWS; row++) {
                int left = air(column, row + 1, accent);
                int right = air(column + 1, row + 1, accent);
                canvas.gradient(column * wide, row * high, wide, high, topLeft, topRight, left, right);
                topLeft = left;
                topRight = right;
            }
        }
    }

    /** Night above, a blue cloud to the left, and a dusk in the game's colour. */
    private static int air(int column, int row, int accent) {
        double across = (double) column / SKY_COLUMNS;
        double down = (double) row / SKY_ROWS;
        int colour = Colour.mix(Theme.NIGHT, 0xFF221A62, down);
        colour = Colour.mix(colour, 0xFF3A3CFF, 0.22 * cloud(across - 0.18, down - 0.35));
        colour = Colour.mix(colour, accent, 0.16 * cloud(across - 0.85, down - 0.45));
        return Colour.mix(colour, accent, down * down * down * down * (0.5 - 0.4 * Math.abs(across - 0.5)));
    }

    private static double cloud(double across, double down) {
        return Math.exp(-22 * across * across - 12 * down * down);
    }

    /** They turn overhead as slowly as real ones. */
    private static void stars(Canvas canvas, double seconds) {
        for (int star = 0; star < canvas.width() / 14; star++) {
            double bright = SeededRandom.scatter(7, star);
            double height = SeededRandom.scatter(6, star);
            canvas.glow(
                    canvas.width() * ((SeededRandom.scatter(5, star) + seconds / 2000) % 1),
                    0.78 * HORIZON * height,
                    2.5 + 5 * bright * bright * bright,
                    Colour.fade(Theme.TEXT, (0.35 + 0.65 * bright) * (1 - 0.7 * height)));
        }
    }
}
