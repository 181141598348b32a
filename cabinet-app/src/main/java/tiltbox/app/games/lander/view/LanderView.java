package tiltbox.app.games.lander.view;

import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.games.lander.LanderRules;
import tiltbox.app.look.Ease;
import tiltbox.app.look.Paint;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.Theme;
import tiltbox.app.look.View;

/** Puts the picture together, from the sky to the instruments. */
final class LanderView implements View {
    private static final double FADE_SECONDS = 0.45;

    private final LanderRules rules;
    private final Surroundings surroundings;
    private final Scene scene;
    private final Sea sea = new Sea();

    LanderView(LanderRules rules, Surroundings surroundings) {
        this.rules = rules;
        this.surroundings = surroundings;
        scene = new Scene(rules, surroundings.calm());
    }

    @Override
    public void draw(Canvas canvas, double blend) {
        scene.frame(canvas, blend);
        Sky.draw(canvas, scene.flight.level(), scene.horizon);
        if (scene.flight.site().atSea()) {
            sea.behindShip(canvas, scene);
            Ship.draw(canvas, scene);
            sea.beforeShip(canvas, scene);
        } else {
            Land.draw(canvas, scene);
            Spaceport.draw(canvas, scene);
        }
        Clouds.draw(canvas, scene);
        Ring.draw(canvas, scene);
        Exhaust.onGround(canvas, scene);
        Weather.draw(canvas, scene);
        if (!scene.flight.over()) {
            Guides.draw(canvas, scene);
        }
        if (scene.sinceBlast < 0) {
            Exhaust.inAir(canvas, scene);
            Vehicle.draw(canvas, scene);
        }
        Wreck.draw(canvas, scene);

        // Levels differ in brightness, so one fades into the next through the dark.
        double dark = 1 - scene.seconds / FADE_SECONDS;
        if (scene.flight.landed() || rules.forgiven()) {
            dark = 1 - (LanderRules.PAUSE_SECONDS - scene.down) / FADE_SECONDS;
        }
        if (dark > 0) {
            int veil = Colour.fade(Theme.NIGHT, Ease.inOut(dark));
            Paint.block(canvas, 0, 0, scene.width, Canvas.HEIGHT, veil);
        }

        Instruments.draw(canvas, scene);
        Header.draw(canvas, scene, surroundings.record());
        if (scene.flight.over()) {
            Verdict.draw(canvas, scene);
        } else {
            Advice.draw(canvas, scene, surroundings);
        }
    }
}
