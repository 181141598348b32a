package tiltbox.app.games.slide.view;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import tiltbox.app.display.Canvas;
import tiltbox.app.games.slide.SlideRules;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.Theme;
import tiltbox.app.look.View;
import tiltbox.physics.slide.Slide;

/**
 * Lays out the screen. The main camera stands still with the lip and the furthest landing in view, so that no cue is
 * missed, and a second one watches the boot from close by.
 */
final class SlideView implements View {
    /** The close-up's height: the lip's swing, and a tall passenger on top of it (m). */
    private static final double DOOR_METRES = 4.5;

    /** What the main camera must see, as x, y and z in turn: the door, the last mark and the onlookers. */
    private final double[] inView;

    private final double lift;
    private final Vector3d doorSubject;
    private final SlideRules rules;
    private final Scoreboard scoreboard;
    private final double record;
    private @Nullable Scene built;

    SlideView(SlideRules rules, Surroundings surroundings) {
        this.rules = rules;
        lift = Airliner.lift(rules.aircraft());
        int last = Apron.lastMark(rules.aircraft());
        inView = new double[] {-3.5, 12.4 + lift, 2, last, 0, 4.4, last - 1, 0, -5.2};
        doorSubject = new Vector3d(-0.7, 9.2 + lift, 0);
        scoreboard = new Scoreboard(rules, surroundings);
        record = surroundings.recordFeat() / 100.0;
    }

    @Override
    public void draw(Canvas canvas, double blend) {
        if (built == null || !built.canvas.equals(canvas)) {
            built = new Scene(rules, canvas);
        }
        Scene scene = built;
        double ago = (1 - blend) * Slide.STEP;
        double now = rules.seconds() - ago;
        double width = canvas.width();
        scene.read(now, ago);
        if (canvas.portrait()) {
            scene.camera.stand(44, 21, 11, 10, 0);
            scene.camera.frame(inView, 20, 165, width - 40, 570);
            scene.drawWide(record);
            closeUp(scene, width - 224, 296, 210, 165);
            scoreboard.drawTotals(canvas, 14, 14, width - 28);
            Dial.draw(canvas, rules, 0.225 * width, 822, 100, now, ago);
            scoreboard.drawNews(canvas, 0.71 * width, 850, now);
        } else {
            // A wide screen looks from the side, where the heave shows best; a square one has to look from the front.
            double wide = Math.clamp((width - 1333) / 445, 0, 1);
            double column = 440 + 60 * wide;
            scene.camera.stand(35 - 6 * wide, 15.5 - 2 * wide, 21 + 5 * wide, 10, 0);
            scene.camera.frame(inView, 0.085 * width, 50, 0.9 * width, Theme.FLOOR - 80);
            scene.drawWide(record);
            closeUp(scene, width - 24 - column, 168, column, 0.58 * column);
            scoreboard.drawTotals(canvas, width - 24 - column, 24, column);
            Dial.draw(canvas, rules, 195, 765, 150, now, ago);
            scoreboard.drawNews(canvas, 540, 860, now);
        }
    }

    private void closeUp(Scene scene, double x, double y, double width, double height) {
        Canvas canvas = scene.canvas;
        scene.camera.stand(4, 13.2 + lift, 13, doorSubject.x, 0);
        scene.camera.pin(doorSubject, width / 2, height / 2, height / DOOR_METRES);
        canvas.push().clip(x, y, width, height).translate(x, y);
        scene.drawDoor(width, height);
        canvas.pop();
        canvas.shape().box(x, y, width, height, 5).stroke(6, rules.now() ? Theme.GOOD : SlideLook.ACCENT);
    }
}
