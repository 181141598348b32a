package tiltbox.ui.games.pinball;

import tiltbox.games.pinball.RecentEffects;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.pinball.table.Ball;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Easing;

/** The sparks that a ball knocks off things. */
final class Sparks {
    private static final double SPARK_LIFE = 420; // ms

    private static final int SPARKS = 9;

    private Sparks() {}

    static void draw(Canvas canvas, TableCamera camera, RecentEffects show, TablePalette palette) {
        for (int i = 0; i < RecentEffects.BURSTS; i++) {
            RecentEffects.Burst burst = show.burst(i);
            double age = (show.now() - burst.at()) / SPARK_LIFE;
            for (int spark = 0; spark < SPARKS && age < 1; spark++) {
                double angle = 2 * Math.PI * SeededRandom.scatter(burst.at(), spark);
                double out = (burst.points() > 0 ? 0.06 : 0.03)
                        * Easing.out(age)
                        * (0.4 + SeededRandom.scatter(~burst.at(), spark));
                int colour = Colour.fade(Colour.mix(Colour.WHITE, palette.warm(), 2 * age), 1 - age * age);
                camera.glow(
                        canvas,
                        burst.x() + out * Math.cos(angle),
                        burst.y() + out * Math.sin(angle),
                        Ball.RADIUS,
                        0.006,
                        colour);
            }
        }
    }
}
