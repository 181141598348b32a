package tiltbox.app.games.pinball.view;

import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.games.pinball.Show;
import tiltbox.app.look.Ease;
import tiltbox.physics.core.Dice;
import tiltbox.physics.pinball.table.Ball;

/** The sparks that a ball knocks off things. */
final class Bursts {
    private static final double SPARK_LIFE = 420; // ms

    private static final int SPARKS = 9;

    private Bursts() {}

    static void draw(Canvas canvas, Camera camera, Show show, Palette palette) {
        for (int i = 0; i < Show.BURSTS; i++) {
            Show.Burst burst = show.burst(i);
            double age = (show.now() - burst.at()) / SPARK_LIFE;
            for (int spark = 0; spark < SPARKS && age < 1; spark++) {
                double angle = 2 * Math.PI * Dice.scatter(burst.at(), spark);
                double out =
                        (burst.points() > 0 ? 0.06 : 0.03) * Ease.out(age) * (0.4 + Dice.scatter(~burst.at(), spark));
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
