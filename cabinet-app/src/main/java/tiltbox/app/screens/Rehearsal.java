package tiltbox.app.screens;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Line;
import tiltbox.app.display.Painter;
import tiltbox.app.games.Play;
import tiltbox.app.games.Stage;
import tiltbox.app.look.Look;
import tiltbox.app.look.Theme;
import tiltbox.app.operator.view.Frame;
import tiltbox.app.scores.view.InitialsPage;
import tiltbox.app.sound.Speaker;

/**
 * Draws everything once where nobody sees it, a piece in each of the first frames after power-on. Painting a layer,
 * cutting a letter, compiling a shader and running cold code each take longer than a frame, and are then all done
 * before a player needs them.
 */
final class Rehearsal {
    private static final int LETTERS_A_STEP = 8;
    private static final int GLIMPSES = 20;
    private static final long GLIMPSE_MICROS = 1_000_000;

    private final List<Look<?>> looks;
    private final Function<Look<?>, Showcase<?>> staging;
    private final Queue<Painter> steps = new ArrayDeque<>();
    private @Nullable Canvas stage;

    Rehearsal(List<Look<?>> looks, Function<Look<?>, Showcase<?>> staging) {
        this.looks = looks;
        this.staging = staging;
    }

    boolean over() {
        return stage != null && steps.isEmpty();
    }

    /** Nothing is added to a canvas's first frame. Another canvas is a monitor found again, which has kept nothing. */
    void step(Canvas canvas) {
        if (!canvas.equals(stage)) {
            stage = canvas;
            steps.clear();
            steps.add(_ -> plan());
        } else if (!steps.isEmpty()) {
            steps.remove()
                    .paint(canvas.push()
                            .inset(0, 0, canvas.width(), Canvas.HEIGHT)
                            .clip(0, 0, 0, 0));
            canvas.pop();
        }
    }

    private void plan() {
        List<Showcase<?>> showcases = looks.stream().map(staging).toList();
        for (Showcase<?> showcase : showcases) {
            add(showcase, showcase.badge()::prepare);
            add(showcase, showcase.heading()::draw);
        }
        for (int first = '!'; first <= '~'; first += LETTERS_A_STEP) {
            Line letters = new Line();
            for (int i = 0; i < LETTERS_A_STEP; i++) {
                letters.add((char) (first + i));
            }
            steps.add(canvas -> canvas.sign(letters, 0, 0, Canvas.SMALL_TEXT, Align.LEFT, Theme.TEXT));
        }
        showcases.forEach(this::planGame);
        steps.addAll(ResultPage.SCENERY);
        steps.addAll(InitialsPage.SCENERY);
        steps.add(Frame::background);
    }

    private void planGame(Showcase<?> showcase) {
        add(showcase, canvas -> LessonPage.draw(canvas, showcase, 1, 1));
        add(showcase, _ -> planPlay(showcase));
    }

    /** Its pilot plays, and is glimpsed in turn as in play, a demo and a preview, whose layers differ in size. */
    private void planPlay(Showcase<?> showcase) {
        Play<?> play = Demo.piloted(showcase.look().game(), 0, Stage.unrecorded(Speaker.SILENT))
                .play();
        for (int glimpse = 0; glimpse < GLIMPSES; glimpse++) {
            long micros = glimpse * GLIMPSE_MICROS;
            int turn = glimpse % 3;
            add(showcase, canvas -> {
                play.advanceTo(micros);
                if (turn == 1) {
                    Showcase.window(canvas, 0, 0, DemoPage.shape(canvas) * DemoPage.HIGH, DemoPage.HIGH);
                } else if (turn == 2) {
                    Showcase.window(canvas, 0, 0, SelectPage.previewWidth(canvas), SelectPage.previewHeight(canvas));
                }
                showcase.drawPlay(canvas, play, micros);
            });
        }
        showcase.look().laterScenery().forEach(painter -> add(showcase, painter));
    }

    private void add(Showcase<?> showcase, Painter step) {
        steps.add(canvas -> showcase.guarded(canvas, step));
    }
}
