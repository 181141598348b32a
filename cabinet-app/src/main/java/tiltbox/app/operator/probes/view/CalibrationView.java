package tiltbox.app.operator.probes.view;

import static tiltbox.app.display.Canvas.SMALL_TEXT;

import java.util.List;
import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.look.Theme;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.probes.Calibration;
import tiltbox.app.operator.view.Frame;
import tiltbox.app.operator.view.Hint;
import tiltbox.app.operator.view.HintView;

/** The cabinet from above, with the shove that is wanted, and at the end what was learnt. */
final class CalibrationView {
    private static final List<Hint> WORKING = List.of(Hint.BACK);
    private static final List<Hint> DONE =
            List.of(new Hint(Hint.Control.A, "Keep"), new Hint(Hint.Control.B, "Discard"));
    private static final int BODY = 0xFF242A52;

    private CalibrationView() {}

    static void draw(Canvas canvas, Operator operator, Calibration page) {
        double left = Frame.left(canvas);
        double width = Frame.width(canvas);
        boolean tall = canvas.portrait();
        Theme.panel(canvas, left, Frame.TOP, width, Frame.BOTTOM - Frame.TOP, Frame.EDGE);
        double scale = tall ? 0.62 : 1.15;
        canvas.push()
                .translate(left + width * (tall ? 0.5 : 0.26), tall ? 305 : 500)
                .scale(scale, scale);
        plan(canvas, page, operator.secondsOnPage());
        canvas.pop();
        double x = left + width * (tall ? 0.5 : 0.73);
        double room = width * (tall ? 0.93 : 0.46);
        double y = tall ? 520 : 310;
        Calibration.Learnt learnt = page.learnt();
        canvas.text(
                headline(page),
                x,
                y,
                canvas.fit(headline(page), tall ? 46 : 68, room),
                Align.CENTRE,
                page.step() == Calibration.Step.SHOVE ? Theme.GOLD : Theme.TEXT);
        y += tall ? 62 : 110;
        if (learnt == null) {
            canvas.paragraph(words(page), x, y, room, tall ? SMALL_TEXT : 36, Align.CENTRE, Theme.QUIET, 4);
            progress(canvas, page, x, tall ? 730 : 640);
        } else {
            double size = tall ? 32 : 42;
            canvas.text(canvas.line().add("Sensor ").add(learnt.tip().words()), x, y, size, Align.CENTRE, Theme.CYAN);
            canvas.text(
                    canvas.line().add("Turned by ").add(learnt.turn()).add('°'),
                    x,
                    y + 1.6 * size,
                    size,
                    Align.CENTRE,
                    Theme.CYAN);
            canvas.text(
                    canvas.line().add("Nudge strength ").add(learnt.gain()).add(" %"),
                    x,
                    y + 3.2 * size,
                    size,
                    Align.CENTRE,
                    Theme.CYAN);
        }
        canvas.paragraph(page.remark(), x, tall ? 795 : 740, room, tall ? SMALL_TEXT : 34, Align.CENTRE, Theme.GOLD, 2);
        HintView.draw(canvas, operator, learnt == null ? WORKING : DONE);
    }

    private static String headline(Calibration page) {
        return switch (page.step()) {
            case NO_SENSOR -> "No sensor";
            case SETTLE -> "Hands off";
            case SHOVE -> page.forward() ? "Shove it forward" : "Shove it right";
            case FEEL -> "Felt that";
            case RESULT -> "Keep this?";
            case STORING -> "Storing";
        };
    }

    private static String words(Calibration page) {
        return switch (page.step()) {
            case NO_SENSOR ->
                "No accelerometer is answering, so there is nothing to calibrate. The stick nudges instead.";
            case SHOVE -> "One short, modest push, as a player should nudge. Never enough to lift a foot.";
            default -> "Let the cabinet come to rest.";
        };
    }

    private static void progress(Canvas canvas, Calibration page, double x, double y) {
        for (int i = 0; i < Calibration.SHOVES && page.step() != Calibration.Step.NO_SENSOR; i++) {
            double at = x + 84 * (i - (Calibration.SHOVES - 1) / 2.0);
            boolean done = i < page.taken();
            int forward = i < Calibration.SHOVES / 2 ? 0 : 1;
            canvas.shape()
                    .circle(at, y, 30)
                    .fill(done ? Theme.GOOD : BODY)
                    .stroke(3, i == page.taken() ? Theme.GOLD : Frame.EDGE);
            Frame.arrow(canvas, at, y, 1 - forward, -forward, 13, done ? Theme.NIGHT : Theme.QUIET);
        }
    }

    /** About the origin, within 230 each way. The player stands at the bottom. */
    private static void plan(Canvas canvas, Calibration page, double seconds) {
        boolean asking = page.step() == Calibration.Step.SHOVE;
        double dx = page.forward() ? 0 : 1;
        double dy = page.forward() ? -1 : 0;
        double beat = seconds / 1.2 % 1;
        double moved = asking ? 16 * Math.sin(Math.PI * Math.min(1, 2.5 * beat)) : 0;
        canvas.glow(0, -20, 260, Colour.fade(asking ? Theme.GOLD : Theme.CYAN, 0.18));
        canvas.shape().ellipse(0, 200, 76, 26).fill(BODY).stroke(3, Theme.QUIET);
        canvas.shape().circle(0, 194, 29).fill(Theme.QUIET);
        canvas.push().translate(dx * moved, dy * moved);
        canvas.shape().box(-100, -130, 200, 210, 10).fill(BODY).stroke(4, Theme.TEXT);
        canvas.shape().box(-84, 56, 168, 12, 4).fill(Theme.CYAN);
        canvas.shape().box(-112, 80, 224, 58, 10).fill(BODY).stroke(4, Theme.TEXT);
        canvas.shape().circle(-56, 109, 14).fill(Theme.BAD);
        canvas.shape().circle(24, 109, 11).fill(Theme.PINK);
        canvas.shape().circle(62, 109, 11).fill(Theme.CYAN);
        Calibration.Learnt learnt = page.learnt();
        if (learnt != null) {
            canvas.push().translate(0, -36).rotate(-Math.toRadians(learnt.turn()));
            canvas.shape().box(-46, -46, 92, 92, 8).fill(0xFF14523C).stroke(3, Theme.GOOD);
            Frame.arrow(canvas, 0, -4, 0, -1, 24, Theme.GOOD);
            canvas.pop();
        }
        canvas.pop();
        for (int i = 0; asking && i < 3; i++) {
            double along = 160 + 30 * i;
            Frame.arrow(
                    canvas,
                    dx * along,
                    dy * along - 20 * dx,
                    dx,
                    dy,
                    22 + 5 * i,
                    Colour.fade(Theme.GOLD, 1 - 0.6 * Math.abs(beat - i / 3.0)));
        }
    }
}
