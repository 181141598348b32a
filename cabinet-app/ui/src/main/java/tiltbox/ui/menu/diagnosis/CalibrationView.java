package tiltbox.ui.menu.diagnosis;

import static tiltbox.ui.display.Canvas.SMALL_TEXT;

import java.util.List;
import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.menu.diagnosis.CalibrationPage;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Theme;
import tiltbox.ui.menu.parts.ControlHint;
import tiltbox.ui.menu.parts.HintView;
import tiltbox.ui.menu.parts.MenuFrame;

/** The cabinet from above, with the shove that is wanted, and at the end what was learnt. */
final class CalibrationView {
    private static final List<ControlHint> WORKING = List.of(ControlHint.BACK);
    private static final List<ControlHint> DONE = List.of(
            new ControlHint(ControlHint.Control.A, "hint.keep"),
            new ControlHint(ControlHint.Control.B, "hint.discard"));
    private static final int BODY = 0xFF242A52;

    private CalibrationView() {}

    static void draw(Canvas canvas, ReadOnlyMenu menu, CalibrationPage page) {
        double left = MenuFrame.left(canvas);
        double width = MenuFrame.width(canvas);
        boolean tall = canvas.portrait();
        Theme.panel(canvas, left, MenuFrame.TOP, width, MenuFrame.BOTTOM - MenuFrame.TOP, MenuFrame.EDGE);
        double scale = tall ? 0.62 : 1.15;
        canvas.push()
                .translate(left + width * (tall ? 0.5 : 0.26), tall ? 305 : 500)
                .scale(scale, scale);
        plan(canvas, page, menu.secondsOnPage());
        canvas.pop();
        double x = left + width * (tall ? 0.5 : 0.73);
        double room = width * (tall ? 0.93 : 0.46);
        double y = tall ? 520 : 310;
        CalibrationPage.Learnt learnt = page.learnt();
        String headline = canvas.words(headlineKey(page));
        canvas.text(
                headline,
                x,
                y,
                canvas.fit(headline, tall ? 46 : 68, room),
                Align.CENTRE,
                page.step() == CalibrationPage.Step.SHOVE ? Theme.GOLD : Theme.TEXT);
        y += tall ? 62 : 110;
        if (learnt == null) {
            canvas.paragraph(
                    canvas.words(adviceKey(page)), x, y, room, tall ? SMALL_TEXT : 36, Align.CENTRE, Theme.QUIET, 4);
            progress(canvas, page, x, tall ? 730 : 640);
        } else {
            double size = tall ? 32 : 42;
            canvas.text(canvas.words(learnt.tip().key()), x, y, size, Align.CENTRE, Theme.CYAN);
            canvas.text(
                    canvas.line().add(learnt.turn()).into("test_screen.calibration.turn"),
                    x,
                    y + 1.6 * size,
                    size,
                    Align.CENTRE,
                    Theme.CYAN);
            canvas.text(
                    canvas.line().add(learnt.gain()).into("test_screen.calibration.gain"),
                    x,
                    y + 3.2 * size,
                    size,
                    Align.CENTRE,
                    Theme.CYAN);
        }
        canvas.paragraph(
                canvas.words(page.remark()),
                x,
                tall ? 795 : 740,
                room,
                tall ? SMALL_TEXT : 34,
                Align.CENTRE,
                Theme.GOLD,
                2);
        HintView.draw(canvas, menu, learnt == null ? WORKING : DONE);
    }

    private static String headlineKey(CalibrationPage page) {
        return switch (page.step()) {
            case NO_SENSOR -> "test_screen.calibration.no_sensor";
            case SETTLE -> "test_screen.calibration.settle";
            case SHOVE -> page.forward() ? "test_screen.calibration.forward" : "test_screen.calibration.right";
            case FEEL -> "test_screen.calibration.felt";
            case RESULT -> "test_screen.calibration.result";
            case STORING -> "test_screen.calibration.storing";
        };
    }

    private static String adviceKey(CalibrationPage page) {
        return switch (page.step()) {
            case NO_SENSOR -> "test_screen.calibration.no_sensor.advice";
            case SHOVE -> "test_screen.calibration.shove.advice";
            default -> "test_screen.calibration.settle.advice";
        };
    }

    private static void progress(Canvas canvas, CalibrationPage page, double x, double y) {
        for (int i = 0; i < CalibrationPage.SHOVES && page.step() != CalibrationPage.Step.NO_SENSOR; i++) {
            double at = x + 84 * (i - (CalibrationPage.SHOVES - 1) / 2.0);
            boolean done = i < page.taken();
            int forward = i < CalibrationPage.SHOVES / 2 ? 0 : 1;
            canvas.shape()
                    .circle(at, y, 30)
                    .fill(done ? Theme.GOOD : BODY)
                    .stroke(3, i == page.taken() ? Theme.GOLD : MenuFrame.EDGE);
            MenuFrame.arrow(canvas, at, y, 1 - forward, -forward, 13, done ? Theme.NIGHT : Theme.QUIET);
        }
    }

    /** About the origin, within 230 each way. The player stands at the bottom. */
    private static void plan(Canvas canvas, CalibrationPage page, double seconds) {
        boolean asking = page.step() == CalibrationPage.Step.SHOVE;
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
        CalibrationPage.Learnt learnt = page.learnt();
        if (learnt != null) {
            canvas.push().translate(0, -36).rotate(-Math.toRadians(learnt.turn()));
            canvas.shape().box(-46, -46, 92, 92, 8).fill(0xFF14523C).stroke(3, Theme.GOOD);
            MenuFrame.arrow(canvas, 0, -4, 0, -1, 24, Theme.GOOD);
            canvas.pop();
        }
        canvas.pop();
        for (int i = 0; asking && i < 3; i++) {
            double along = 160 + 30 * i;
            MenuFrame.arrow(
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
