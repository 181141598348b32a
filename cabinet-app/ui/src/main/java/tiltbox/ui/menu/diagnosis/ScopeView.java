package tiltbox.ui.menu.diagnosis;

import static tiltbox.ui.display.Canvas.SMALL_TEXT;

import java.util.List;
import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.menu.diagnosis.ScopePage;
import tiltbox.core.menu.diagnosis.SignalHistory;
import tiltbox.core.tilt.ReadOnlyMotion;
import tiltbox.physics.pinball.PhysicalConstants;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Theme;
import tiltbox.ui.menu.parts.ControlHint;
import tiltbox.ui.menu.parts.HintView;
import tiltbox.ui.menu.parts.MenuFrame;

/** Three traces of acceleration, and a spirit level. */
final class ScopeView {
    private static final List<ControlHint> SENSED = List.of(ControlHint.BACK);
    private static final List<ControlHint> SIMULATED =
            List.of(new ControlHint(ControlHint.Control.LEFT_RIGHT, "hint.shove"), ControlHint.BACK);

    /** In m/s²: the standard shove fills two thirds of it. */
    private static final double FULL_SCALE = 8;

    private static final double RIM_DEGREES = 10;

    private ScopeView() {}

    static void draw(Canvas canvas, ReadOnlyMenu menu, ScopePage page) {
        double left = MenuFrame.left(canvas);
        double width = MenuFrame.width(canvas);
        ReadOnlyMotion motion = menu.motion();
        int ink = page.faulty() ? Theme.BAD : Theme.TEXT;
        if (canvas.portrait()) {
            traces(canvas, page, left, width, 390);
            Theme.panel(canvas, left, 540, width, MenuFrame.BOTTOM - 540, MenuFrame.EDGE);
            level(canvas, motion, left + 115, 650, 92);
            figures(canvas, motion, page, left + 240, 600, Align.LEFT);
            canvas.paragraph(canvas.words(page.words()), left + 16, 775, width - 32, SMALL_TEXT, Align.LEFT, ink, 3);
        } else {
            double split = width * 0.62;
            double middle = left + (split + 20 + width) / 2;
            traces(canvas, page, left, split, MenuFrame.BOTTOM - MenuFrame.TOP);
            Theme.panel(
                    canvas,
                    left + split + 20,
                    MenuFrame.TOP,
                    width - split - 20,
                    MenuFrame.BOTTOM - MenuFrame.TOP,
                    MenuFrame.EDGE);
            level(canvas, motion, middle, 330, 160);
            figures(canvas, motion, page, middle, 540, Align.CENTRE);
            canvas.paragraph(
                    canvas.words(page.words()), middle, 715, width - split - 70, SMALL_TEXT, Align.CENTRE, ink, 4);
        }
        HintView.draw(canvas, menu, motion.sensed() ? SENSED : SIMULATED);
    }

    private static void traces(Canvas canvas, ScopePage page, double x, double width, double height) {
        Theme.panel(canvas, x, MenuFrame.TOP, width, height, MenuFrame.EDGE);
        double each = (height - 16) / 3;
        trace(canvas, "test_screen.scope.right", page.right(), x + 16, MenuFrame.TOP + 4, width - 32, each, Theme.CYAN);
        trace(
                canvas,
                "test_screen.scope.forward",
                page.forward(),
                x + 16,
                MenuFrame.TOP + 4 + each,
                width - 32,
                each,
                Theme.PINK);
        trace(
                canvas,
                "test_screen.scope.up",
                page.up(),
                x + 16,
                MenuFrame.TOP + 4 + 2 * each,
                width - 32,
                each,
                Theme.GOLD);
    }

    private static void trace(
            Canvas canvas,
            String key,
            SignalHistory history,
            double x,
            double y,
            double width,
            double height,
            int colour) {
        double half = (height - 44) / 2;
        canvas.text(canvas.words(key), x, y + 24, SMALL_TEXT, Align.LEFT, colour);
        canvas.text(
                canvas.line().decimal(history.peak(), 1).into("test_screen.scope.peak"),
                x + width,
                y + 24,
                SMALL_TEXT,
                Align.RIGHT,
                Theme.QUIET);
        ScopeStrip.graticule(canvas, x, y + 44, width, 2 * half, 8);
        ScopeStrip.bars(canvas, history, x, y + 44 + half, width, half / FULL_SCALE, half, colour);
    }

    /** The bubble floats to the high side. */
    private static void level(Canvas canvas, ReadOnlyMotion motion, double x, double y, double radius) {
        boolean live = motion.sensor().live();
        canvas.shape()
                .circle(x, y, radius)
                .fillRadial(x, y, 0, live ? 0xFF14523C : 0xFF1A2040, radius, 0xFF081820)
                .stroke(4, live ? Theme.GOOD : MenuFrame.EDGE);
        canvas.shape()
                .circle(x, y, radius * 0.22)
                .circle(x, y, radius * 0.6)
                .moveTo(x - radius, y)
                .lineTo(x + radius, y)
                .moveTo(x, y - radius)
                .lineTo(x, y + radius)
                .stroke(2, 0x50FFFFFF);
        if (live) {
            double reach = 0.82 * radius / Math.max(RIM_DEGREES, lean(motion));
            double bubbleX = x + reach * motion.degreesRightUp();
            double bubbleY = y - reach * motion.degreesFarUp();
            canvas.glow(bubbleX, bubbleY, radius * 0.4, Colour.fade(Theme.GOOD, 0.6));
            canvas.shape()
                    .circle(bubbleX, bubbleY, radius * 0.16)
                    .fill(0xD0D8FFEC)
                    .stroke(2, Colour.WHITE);
        }
    }

    private static double lean(ReadOnlyMotion motion) {
        return Math.hypot(motion.degreesRightUp(), motion.degreesFarUp());
    }

    private static void figures(Canvas canvas, ReadOnlyMotion motion, ScopePage page, double x, double y, Align align) {
        if (!motion.sensor().live()) {
            canvas.text(canvas.words("test_screen.scope.no_samples"), x, y + 50, 34, align, Theme.QUIET);
            return;
        }
        canvas.text(canvas.line().decimal(lean(motion), 1).into("test_screen.scope.lean"), x, y, 38, align, Theme.TEXT);
        canvas.text(
                canvas.line()
                        .decimal(motion.sensor().gravity() / PhysicalConstants.GRAVITY, 2)
                        .into("test_screen.scope.gravity"),
                x,
                y + 54,
                SMALL_TEXT,
                align,
                Theme.QUIET);
        if (page.hertz() > 0) {
            canvas.text(
                    canvas.line().grouped(page.hertz()).into("test_screen.scope.rate"),
                    x,
                    y + 98,
                    SMALL_TEXT,
                    align,
                    Theme.QUIET);
        }
    }
}
