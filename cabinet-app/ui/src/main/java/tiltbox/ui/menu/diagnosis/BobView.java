package tiltbox.ui.menu.diagnosis;

import static tiltbox.ui.display.Canvas.SMALL_TEXT;

import java.util.List;
import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.menu.diagnosis.BobPage;
import tiltbox.core.menu.diagnosis.SignalHistory;
import tiltbox.physics.pinball.TiltBob;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.Theme;
import tiltbox.ui.menu.parts.ControlHint;
import tiltbox.ui.menu.parts.HintView;
import tiltbox.ui.menu.parts.MenuFrame;

/** The simulated bob from above, its swing over time with both rings' touches under it, and the state of the fit. */
final class BobView {
    private static final ControlHint AGAIN = new ControlHint(ControlHint.Control.START, "hint.again");
    private static final List<ControlHint> SIMULATED =
            List.of(new ControlHint(ControlHint.Control.LEFT_RIGHT, "hint.shove"), ControlHint.BACK);
    private static final List<ControlHint> WATCHING = List.of(AGAIN, ControlHint.BACK);
    private static final List<ControlHint> FOUND =
            List.of(AGAIN, new ControlHint(ControlHint.Control.A, "hint.keep"), ControlHint.BACK);

    /** The strip's top, as a share of the ring's clearance. */
    private static final double FULL_SCALE = 1.4;

    private BobView() {}

    static void draw(Canvas canvas, ReadOnlyMenu menu, BobPage page) {
        double left = MenuFrame.left(canvas);
        double width = MenuFrame.width(canvas);
        boolean touching = page.realTouches().column(SignalHistory.COLUMNS - 1) != 0;
        if (canvas.portrait()) {
            Theme.panel(canvas, left, MenuFrame.TOP, width, 500, MenuFrame.EDGE);
            plan(canvas, page, touching, left + 110, 248, 88);
            figures(canvas, page, left + 225, 190, Align.LEFT);
            strips(canvas, page, left + 16, 355, width - 32, 270);
            Theme.panel(canvas, left, 650, width, MenuFrame.BOTTOM - 650, MenuFrame.EDGE);
            words(canvas, page, left + 16, 682, width - 32, SMALL_TEXT);
        } else {
            double split = width * 0.34;
            double x = left + split + 20;
            double room = width - split - 20;
            Theme.panel(canvas, left, MenuFrame.TOP, split, MenuFrame.BOTTOM - MenuFrame.TOP, MenuFrame.EDGE);
            plan(canvas, page, touching, left + split / 2, 380, Math.min(200, split * 0.42));
            figures(canvas, page, left + split / 2, 670, Align.CENTRE);
            Theme.panel(canvas, x, MenuFrame.TOP, room, 470, MenuFrame.EDGE);
            strips(canvas, page, x + 24, MenuFrame.TOP + 24, room - 48, 422);
            Theme.panel(canvas, x, 630, room, MenuFrame.BOTTOM - 630, MenuFrame.EDGE);
            words(canvas, page, x + 24, 668, room - 48, 34);
        }
        HintView.draw(canvas, menu, page.found() ? FOUND : menu.cabinet().sensed() ? WATCHING : SIMULATED);
    }

    private static void plan(Canvas canvas, BobPage page, boolean touching, double x, double y, double radius) {
        TiltBob bob = page.bobs().ringed();
        double weight = 0.22 * radius;
        double scale = (radius - weight) / TiltBob.CLEARANCE;
        canvas.shape()
                .circle(x, y, radius)
                .fillRadial(x, y, 0.4 * radius, 0xFF0A1A2A, radius, 0xFF2A1840)
                .stroke(0.06 * radius, touching ? Theme.PINK : Theme.QUIET);
        canvas.shape()
                .moveTo(x - radius, y)
                .lineTo(x + radius, y)
                .moveTo(x, y - radius)
                .lineTo(x, y + radius)
                .stroke(2, 0x40FFFFFF);
        double bobX = x + scale * bob.x();
        double bobY = y - scale * bob.y();
        canvas.glow(bobX, bobY, 2.4 * weight, Colour.fade(Theme.CYAN, 0.5));
        canvas.shape()
                .circle(bobX, bobY, weight)
                .fillRadial(bobX - weight / 3, bobY - weight / 3, 1, Colour.WHITE, 1.3 * weight, 0xFF1E7FA8);
    }

    private static void figures(Canvas canvas, BobPage page, double x, double y, Align align) {
        long share = Math.round(100 * page.oneNudge());
        canvas.text(canvas.line().add(share).into("test_screen.bob.nudge"), x, y, 34, align, Theme.TEXT);
        String advice = !page.fitted()
                ? "test_screen.bob.share"
                : share > 60
                        ? "test_screen.bob.widen"
                        : share < 40 ? "test_screen.bob.narrow" : "test_screen.bob.gap_right";
        canvas.text(canvas.words(advice), x, y + 48, SMALL_TEXT, align, Theme.QUIET);
        if (page.bobs().besideRealRing()) {
            boolean agree = page.bobs().advises();
            canvas.text(
                    canvas.words(agree ? "test_screen.bob.agree" : "test_screen.bob.disagree"),
                    x,
                    y + 110,
                    34,
                    align,
                    agree ? Theme.GOOD : Theme.BAD);
        }
    }

    private static void strips(Canvas canvas, BobPage page, double x, double y, double width, double height) {
        double lane = 42;
        double tall = height - 2 * lane - 12;
        double ring = y + tall - tall / FULL_SCALE;
        ScopeStrip.graticule(canvas, x, y, width, tall, 8);
        ScopeStrip.bars(canvas, page.swing(), x, y + tall, width, tall / FULL_SCALE, tall, Theme.CYAN);
        FlatPaint.block(canvas, x, ring - 1.5, width, 3, Theme.GOLD);
        canvas.text(
                canvas.words("test_screen.bob.ring"),
                x + 8,
                ring - 22,
                SMALL_TEXT,
                Align.LEFT,
                Theme.GOLD,
                Theme.SHADOW);
        lane(canvas, "test_screen.bob.simulated", page.simulatedTouches(), x, y + tall + 6, width, lane, Theme.CYAN);
        lane(canvas, "test_screen.bob.real", page.realTouches(), x, y + tall + lane + 12, width, lane, Theme.PINK);
    }

    private static void lane(
            Canvas canvas,
            String key,
            SignalHistory touches,
            double x,
            double y,
            double width,
            double height,
            int colour) {
        ScopeStrip.graticule(canvas, x, y, width, height, 8);
        ScopeStrip.marks(canvas, touches, x, y, width, height, colour);
        canvas.text(canvas.words(key), x + 8, y + height / 2, SMALL_TEXT, Align.LEFT, colour, Theme.SHADOW);
    }

    private static void words(Canvas canvas, BobPage page, double x, double y, double width, double size) {
        double at = y;
        if (page.fits()) {
            TextLine count = canvas.line().add(page.touches()).next().add(BobPage.touchesNeeded());
            canvas.text(
                    count.into(
                            page.touches() < BobPage.touchesNeeded()
                                    ? "test_screen.bob.touches_of"
                                    : "test_screen.bob.touches"),
                    x,
                    at,
                    size,
                    Align.LEFT,
                    MenuFrame.ACCENT);
            if (page.secondsToSettle() > 0) {
                canvas.text(
                        canvas.line().add(page.secondsToSettle()).into("test_screen.bob.wait"),
                        x + width,
                        at,
                        size,
                        Align.RIGHT,
                        Theme.GOLD);
            }
            at += 1.3 * size;
        }
        String advice = canvas.words(page.adviceKey());
        String remark = canvas.words(page.remark());
        at += 1.2 * size * canvas.paragraph(advice, x, at, width, size, Align.LEFT, Theme.TEXT, 2);
        canvas.paragraph(remark, x, at + 3, width, size, Align.LEFT, page.found() ? Theme.GOOD : Theme.GOLD, 2);
    }
}
