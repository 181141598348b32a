package tiltbox.ui.screens;

import tiltbox.core.machine.ReadOnlyCabinet;
import tiltbox.physics.core.SeededRandom;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.look.Easing;

/** The answer to a coin on the cabinet's own pages: a fountain of gold from the bottom of the screen. */
final class CoinShower {
    private static final double SECONDS = 1.5;
    private static final int COINS = 14;
    private static final double FALL = 1500; // canvas units a second, each second

    private double began = -SECONDS;

    /** From 1 down to 0: the light of the last coin. It holds at first, so that a train of pulses cannot strobe it. */
    static double afterglow(ReadOnlyCabinet cabinet) {
        return 1 - Easing.inOut((cabinet.secondsSinceCoin() - 0.35) / 0.6);
    }

    /** One coin can come as a train of pulses, so a fountain runs to its end before another begins. */
    void draw(Canvas canvas, ReadOnlyCabinet cabinet) {
        double now = cabinet.micros() / 1e6;
        double coin = now - cabinet.secondsSinceCoin();
        if (coin > began + SECONDS) {
            began = coin;
        }
        for (int i = 0; i < COINS && now - began < SECONDS && !cabinet.calm(); i++) {
            // They begin already in sight, so that the very first frame answers.
            double t = now - began + 0.08;
            double across = 2 * (i + 0.5) / COINS - 1;
            double x = canvas.width() / 2 + across * Math.min(520, 0.4 * canvas.width()) * (0.5 + t);
            double y = Canvas.HEIGHT - (750 + 400 * SeededRandom.scatter(1, i)) * t + FALL * t * t / 2;
            double face = 0.15 + 0.85 * Math.abs(Math.cos(4 * t + i));
            canvas.shape()
                    .ellipse(x, y, 24 * face, 24)
                    .fillLinear(x - 20, y - 20, 0xFFFFF4C0, x + 20, y + 20, 0xFFE09A18)
                    .stroke(3, 0xFF8A5408);
            canvas.shape().ellipse(x, y, 15 * face, 15).stroke(2, 0xC0B0700C);
        }
    }
}
