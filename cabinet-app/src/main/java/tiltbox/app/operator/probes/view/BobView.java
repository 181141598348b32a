package tiltbox.app.operator.probes.view;

import static tiltbox.app.display.Canvas.SMALL_TEXT;

import java.util.List;
import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.display.Line;
import tiltbox.app.look.Paint;
import tiltbox.app.look.Theme;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.probes.BobPage;
import tiltbox.app.operator.probes.History;
import tiltbox.app.operator.view.Frame;
import tiltbox.app.operator.view.Hint;
import tiltbox.app.operator.view.HintView;
import tiltbox.physics.pinball.TiltBob;

/** The simulated bob from above, its swing over time with both rings' touches under it, and the state of the fit. */
final class BobView {
    private static final Hint AGAIN = new Hint(Hint.Control.START, "Again");
    private static final List<Hint> SIMULATED = List.of(new Hint(Hint.Control.LEFT_RIGHT, "Shove"), Hint.BACK);
    private static final List<Hint> WATCHING = List.of(AGAIN, Hint.BACK);
    private static final List<Hint> FOUND = List.of(AGAIN, new Hint(Hint.Control.A, "Keep"), Hint.BACK);

    /** The strip's top, as a share of the ring's clearance. */
    private static final double FULL_SCALE = 1.4;

    private BobView() {}

    static void draw(Canvas canvas, Operator operator, BobPage page) {
        double left = Frame.left(canvas);
        double width = Frame.width(canvas);
        boolean touching = page.realTouches().column(History.COLUMNS - 1) != 0;
        if (canvas.portrait()) {
            Theme.panel(canvas, left, Frame.TOP, width, 500, Frame.EDGE);
            plan(canvas, page, touching, left + 110, 248, 88);
            figures(canvas, page, left + 225, 190, Align.LEFT);
            strips(canvas, page, left + 16, 355, width - 32, 270);
            Theme.panel(canvas, left, 650, width, Frame.BOTTOM - 650, Frame.EDGE);
            words(canvas, page, left + 16, 682, width - 32, SMALL_TEXT);
        } else {
            double split = width * 0.34;
            double x = left + split + 20;
            double room = width - split - 20;
            Theme.panel(canvas, left, Frame.TOP, split, Frame.BOTTOM - Frame.TOP, Frame.EDGE);
            plan(canvas, page, touching, left + split / 2, 380, Math.min(200, split * 0.42));
            figures(canvas, page, left + split / 2, 670, Align.CENTRE);
            Theme.panel(canvas, x, Frame.TOP, room, 470, Frame.EDGE);
            strips(canvas, page, x + 24, Frame.TOP + 24, room - 48, 422);
            Theme.panel(canvas, x, 630, room, Frame.BOTTOM - 630, Frame.EDGE);
            words(canvas, page, x + 24, 668, room - 48, 34);
        }
        HintView.draw(
                canvas, operator, page.found() ? FOUND : operator.cabinet().sensed() ? WATCHING : SIMULATED);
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
        canvas.text(canvas.line().add("One nudge: ").add(share).add(" %"), x, y, 34, align, Theme.TEXT);
        String advice = !page.fitted()
                ? "of the ring's gap"
                : share > 60 ? "Widen the ring's gap" : share < 40 ? "Narrow the ring's gap" : "The gap is right";
        canvas.text(advice, x, y + 48, SMALL_TEXT, align, Theme.QUIET);
        if (page.bobs().besideRealRing()) {
            boolean agree = page.bobs().advises();
            canvas.text(
                    agree ? "No disagreement" : "The two disagree",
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
        Strip.graticule(canvas, x, y, width, tall, 8);
        Strip.bars(canvas, page.swing(), x, y + tall, width, tall / FULL_SCALE, tall, Theme.CYAN);
        Paint.block(canvas, x, ring - 1.5, width, 3, Theme.GOLD);
        canvas.text("Ring", x + 8, ring - 22, SMALL_TEXT, Align.LEFT, Theme.GOLD, Theme.SHADOW);
        lane(canvas, "Simulated", page.simulatedTouches(), x, y + tall + 6, width, lane, Theme.CYAN);
        lane(canvas, "Real", page.realTouches(), x, y + tall + lane + 12, width, lane, Theme.PINK);
    }

    private static void lane(
            Canvas canvas, String name, History touches, double x, double y, double width, double height, int colour) {
        Strip.graticule(canvas, x, y, width, height, 8);
        Strip.marks(canvas, touches, x, y, width, height, colour);
        canvas.text(name, x + 8, y + height / 2, SMALL_TEXT, Align.LEFT, colour, Theme.SHADOW);
    }

    private static void words(Canvas canvas, BobPage page, double x, double y, double width, double size) {
        double at = y;
        if (page.fits()) {
            Line count = canvas.line().add("Touches: ").add(page.touches());
            canvas.text(
                    page.touches() < BobPage.touchesNeeded() ? count.add(" of ").add(BobPage.touchesNeeded()) : count,
                    x,
                    at,
                    size,
                    Align.LEFT,
                    Frame.ACCENT);
            if (page.secondsToSettle() > 0) {
                canvas.text(
                        canvas.line().add("Wait ").add(page.secondsToSettle()).add(" s"),
                        x + width,
                        at,
                        size,
                        Align.RIGHT,
                        Theme.GOLD);
            }
            at += 1.3 * size;
        }
        at += 1.2 * size * canvas.paragraph(page.advice(), x, at, width, size, Align.LEFT, Theme.TEXT, 2);
        canvas.paragraph(page.remark(), x, at + 3, width, size, Align.LEFT, page.found() ? Theme.GOOD : Theme.GOLD, 2);
    }
}
