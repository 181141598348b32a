package tiltbox.ui.games.sprint;

import tiltbox.games.sprint.SprintRules;
import tiltbox.physics.sprint.Race;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.Theme;

/**
 * The finish as its camera sees it, beside the placings. That camera photographs only the line, over and over, so the
 * picture's width is time: each runner appears at the moment of crossing, and the lanes are smeared into stripes.
 */
final class PhotoFinish {
    /** The player first sees the line crossed. */
    static final double DELAY_SECONDS = 1.2;

    private static final double AXIS = 30;
    private static final double PAD = 14;
    private static final String[] PLACES = {
        "sprint.finish.first", "sprint.finish.second", "sprint.finish.third", "sprint.finish.fourth"
    };

    private final SprintRules rules;
    private final LaneLineup field;
    private final long record;
    private final AthletePose pose = new AthletePose();

    PhotoFinish(SprintRules rules, LaneLineup field, long record) {
        this.rules = rules;
        this.field = field;
        this.record = record;
    }

    void draw(Canvas canvas, double age) {
        boolean tall = canvas.portrait();
        double width = tall ? canvas.width() - 32 : 0.6 * canvas.width();
        double left = canvas.width() - 16 - width;
        double top = tall ? 16 : 156;
        double title = tall ? 62 : 96;
        double photoHeight = tall ? 226 : 360;
        double rowHeight = tall ? 38 : 55;
        double listTop = top + title + photoHeight + 10;
        canvas.push().translate(0, 30 * (1 - Easing.out(age / 0.35))).fade(age / 0.25);
        Theme.panel(canvas, left, top, width, listTop + LaneLineup.LANES * rowHeight + 10 - top, Theme.GOLD);
        title(canvas, left + width / 2, top + title / 2, 0.85 * title, width - 2 * PAD);
        photograph(canvas, left + PAD, top + title, width - 2 * PAD, photoHeight, Easing.inOut(age / 0.9));
        for (int lane = 0; lane < LaneLineup.LANES; lane++) {
            placing(canvas, lane, left + PAD, listTop + rowHeight * field.place(lane), width - 2 * PAD, rowHeight);
        }
        canvas.pop();
    }

    private void title(Canvas canvas, double x, double y, double size, double width) {
        Race race = rules.race();
        String key;
        if (race.marked()) {
            key = race.mark() == Race.Mark.RULER ? "sprint.finish.ruler" : "sprint.finish.autofire";
        } else if (field.beats(record)) {
            key = "sprint.finish.record";
        } else {
            key = rules.improved() && !field.won(0) ? "sprint.finish.improved" : PLACES[field.place(0)];
        }
        int colour = race.marked() ? Theme.PINK : field.won(0) || field.beats(record) ? Theme.GOLD : Theme.TEXT;
        String words = canvas.words(key);
        canvas.text(words, x, y, canvas.fit(words, size, width), Align.CENTRE, colour);
    }

    private void placing(Canvas canvas, int lane, double x, double top, double width, double height) {
        Entrant who = field.lane(lane);
        double y = top + height / 2;
        double size = height > 50 ? 44 : Canvas.SMALL_TEXT;
        if (lane == 0) {
            canvas.gradient(x, top + 2, width, height - 4, 0x503FE0FF, 0x283FE0FF);
        }
        canvas.text(canvas.line().add(field.place(lane) + 1), x + 0.45 * height, y, size, Align.CENTRE, Theme.TEXT);
        canvas.text(
                canvas.words(who.name()),
                x + 1.1 * height,
                y,
                size,
                Align.LEFT,
                who.athlete().colour());
        if (height > 50) {
            TextLine taps = canvas.line()
                    .add(who.race().taps())
                    .into("sprint.finish.taps", who.race().taps());
            canvas.text(taps, x + width - 200, y, Canvas.SMALL_TEXT, Align.RIGHT, Theme.QUIET);
        }
        canvas.text(SprintScoreboard.time(canvas.line(), who.race()), x + width - 10, y, size, Align.RIGHT, Theme.TEXT);
    }

    private void photograph(Canvas canvas, double x, double y, double width, double height, double developed) {
        double first = Double.MAX_VALUE;
        double last = 0;
        for (int lane = 0; lane < LaneLineup.LANES; lane++) {
            first = Math.min(first, field.lane(lane).race().seconds());
            last = Math.max(last, field.lane(lane).race().seconds());
        }
        double scale = 0.29 * height;
        double firstX = x + width - 0.9 * scale;
        double perSecond = (width - 2.2 * scale) / Math.max(0.5, last - first);
        double floor = y + height - AXIS;
        double laneHeight = 0.085 * height;
        // It develops from the right, in the order in which it was taken.
        canvas.push().clip(x + width * (1 - developed), y, width * developed, height);
        canvas.gradient(x, y, width, height - AXIS - LaneLineup.LANES * laneHeight, 0xFF1C2050, 0xFF7C6CA4);
        for (int lane = 0; lane < LaneLineup.LANES; lane++) {
            canvas.gradient(x, floor - (lane + 1) * laneHeight, width, laneHeight, 0xFF682840, 0xFF984044);
        }
        canvas.gradient(x, floor, width, AXIS, 0xFF24244C, 0xFF14142C);
        int every = (int) Math.ceil(70 / perSecond);
        for (int second = (int) (first - 2) / every * every; second < last + 2; second += every) {
            double at = firstX - (second - first) * perSecond;

            if (at > x + 30 && at < x + width - 30) {
                canvas.sign(
                        canvas.line().add(second).into("unit.seconds.amount"),
                        at,
                        floor + AXIS / 2,
                        22,
                        Align.CENTRE,
                        Theme.QUIET);
            }
        }
        for (int lane = LaneLineup.LANES - 1; lane >= 0; lane--) {
            Entrant who = field.lane(lane);
            double seconds = who.race().seconds();
            double at = firstX - (seconds - first) * perSecond;
            int colour = who.athlete().colour();
            canvas.gradient(at + 7, y, lane == 0 ? 3 : 2, height - AXIS, Colour.fade(colour, 0.3), colour);
            who.athlete().draw(canvas, pose.at(who.trail(), seconds), at - 8, floor - (lane + 0.4) * laneHeight, scale);
        }
        canvas.pop();

        canvas.sign(canvas.words("sprint.finish.photo"), x + width / 2, y + 20, 26, Align.CENTRE, 0xC0FFFFFF);
    }
}
