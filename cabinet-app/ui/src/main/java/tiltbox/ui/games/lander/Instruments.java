package tiltbox.ui.games.lander;

import tiltbox.physics.lander.CrashCause;
import tiltbox.physics.lander.Flight;
import tiltbox.physics.lander.InstrumentPanel;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.Theme;

/** Six gauges: down both sides in landscape, along the bottom in portrait. */
final class Instruments {
    /** The width that a column of gauges takes from each side in landscape. */
    static final double COLUMN = 262;

    /** Below this height a figure past its limit is an alarm; above it, it is only the fall. */
    private static final double ALARM_HEIGHT = 45;

    private static final double LIMIT_AT = 0.6; // how far along its bar each limit is marked
    private static final double PORTRAIT_TOP = 778;

    private enum Gauge {
        HEIGHT("lander.gauge.height", "unit.metres"),
        FALL("lander.gauge.fall", "unit.speed"),
        FUEL("lander.gauge.fuel", "unit.percent"),
        DRIFT("lander.gauge.drift", "unit.speed"),
        TILT("lander.gauge.tilt", "unit.angle"),
        SPIN("lander.gauge.spin", "unit.spin");

        private final String labelKey;
        private final String unitKey;

        Gauge(String labelKey, String unitKey) {
            this.labelKey = labelKey;
            this.unitKey = unitKey;
        }

        /** Whether it has a limit in each direction, and so a bar that grows from its middle. */
        boolean twoSided() {
            return this == DRIFT || this == TILT || this == SPIN;
        }
    }

    private static final Gauge[] GAUGES = Gauge.values();

    private Instruments() {}

    static void draw(Canvas canvas, LanderFrame scene) {
        if (scene.portrait) {
            canvas.gradient(
                    0, PORTRAIT_TOP - 10, scene.width, Canvas.HEIGHT - PORTRAIT_TOP + 10, 0xC00A0C22, 0xF00A0C22);
            FlatPaint.block(canvas, 0, PORTRAIT_TOP - 11, scene.width, 2, Colour.fade(LanderLook.ACCENT, 0.75));
            for (int third = 1; third < 3; third++) {
                FlatPaint.block(canvas, third * scene.width / 3 - 1, PORTRAIT_TOP, 2, 164, 0x60A3ABD0);
            }
        } else {
            for (int side = 0; side < 2; side++) {
                Theme.panel(
                        canvas,
                        left(scene, 3 * side) - 16,
                        top(scene, 0) - 14,
                        COLUMN - 16,
                        3 * 132 + 8,
                        LanderLook.ACCENT);
            }
        }
        for (int i = 0; i < GAUGES.length; i++) {
            bar(canvas, scene, i);
        }
        for (int i = 0; i < GAUGES.length; i++) {
            figures(canvas, scene, i);
        }
    }

    private static double wide(LanderFrame scene) {
        return scene.portrait ? scene.width / 3 - 20 : COLUMN - 48;
    }

    private static double left(LanderFrame scene, int slot) {
        if (scene.portrait) {
            return 10 + slot % 3 * scene.width / 3;
        }
        return slot < 3 ? 32 : scene.width - 32 - wide(scene);
    }

    private static double top(LanderFrame scene, int slot) {
        return scene.portrait ? PORTRAIT_TOP + (slot < 3 ? 0 : 86) : 190 + slot % 3 * 132;
    }

    private static double value(Gauge gauge, Flight flight) {
        InstrumentPanel panel = flight.panel();
        return switch (gauge) {
            case HEIGHT -> panel.height();
            case FALL -> panel.closing();
            case FUEL -> 100 * flight.rocket().tank();
            case DRIFT -> panel.drift();
            case TILT -> Math.toDegrees(panel.tilt());
            case SPIN -> Math.toDegrees(panel.spin());
        };
    }

    /** For height, where the next cue lights; for fuel, what it takes to stop. */
    private static double limit(Gauge gauge, Flight flight) {
        InstrumentPanel panel = flight.panel();
        return switch (gauge) {
            case HEIGHT -> flight.over() ? 0 : Math.max(0, panel.gliding() ? panel.flipHeight() : panel.burnHeight());
            case FALL -> flight.limit(CrashCause.HARD);
            case FUEL -> flight.over() ? 0 : 100 * panel.tankNeeded();
            case DRIFT -> flight.limit(CrashCause.SIDEWAYS);
            case TILT -> Math.toDegrees(flight.limit(CrashCause.TILTED));
            case SPIN -> Math.toDegrees(flight.limit(CrashCause.SPIN));
        };
    }

    private static int colour(Gauge gauge, Flight flight) {
        double value = value(gauge, flight);
        double limit = limit(gauge, flight);
        int past = flight.panel().height() < ALARM_HEIGHT ? Theme.BAD : Theme.GOLD;
        return switch (gauge) {
            case HEIGHT -> Theme.CYAN;
            case FUEL -> value > limit ? Theme.GOOD : Theme.BAD;
            case FALL -> value > limit ? past : Theme.GOOD;
            case DRIFT, TILT, SPIN -> Math.abs(value) > limit ? past : Theme.GOOD;
        };
    }

    /** How far along a bar a figure reaches: in proportion up to its limit, and ever more slowly beyond. */
    private static double reach(double value, double limit) {
        double share = Math.abs(value) / limit;
        return share <= 1 ? LIMIT_AT * share : 1 - (1 - LIMIT_AT) / share;
    }

    private static void bar(Canvas canvas, LanderFrame scene, int slot) {
        Gauge gauge = GAUGES[slot];
        double value = value(gauge, scene.flight);
        double limit = limit(gauge, scene.flight);
        double x = left(scene, slot);
        double y = top(scene, slot) + (scene.portrait ? 64 : 92);
        double wide = wide(scene);
        double tall = scene.portrait ? 9 : 14;
        boolean twoSided = gauge.twoSided();
        double length = switch (gauge) {
            case HEIGHT -> Math.sqrt(Math.min(1, value / 1700));
            case FUEL -> value / 100;
            case FALL -> reach(Math.max(0, value), limit);
            case DRIFT, TILT, SPIN -> Math.copySign(reach(value, limit), value) / 2;
        };
        double mark = switch (gauge) {
            case HEIGHT -> Math.sqrt(Math.min(1, limit / 1700));
            case FUEL -> Math.min(1, limit / 100);
            case FALL -> LIMIT_AT;
            case DRIFT, TILT, SPIN -> (1 + LIMIT_AT) / 2;
        };
        FlatPaint.block(canvas, x, y, wide, tall, 0x38A3ABD0);
        FlatPaint.block(canvas, x + (twoSided ? wide / 2 : 0), y, wide * length, tall, colour(gauge, scene.flight));
        FlatPaint.block(canvas, x + wide * mark - 2, y - 4, 4, tall + 8, Theme.TEXT);
        if (twoSided) {
            FlatPaint.block(canvas, x + wide * (1 - mark) - 2, y - 4, 4, tall + 8, Theme.TEXT);
        }
    }

    private static void figures(Canvas canvas, LanderFrame scene, int slot) {
        Gauge gauge = GAUGES[slot];
        double x = left(scene, slot);
        double right = x + wide(scene);
        double y = top(scene, slot) + 14;
        double small = Canvas.SMALL_TEXT;
        double named = canvas.text(canvas.words(gauge.labelKey), x, y, small, Align.LEFT, Theme.QUIET);
        canvas.text(canvas.words(gauge.unitKey), x + named + 8, y, small, Align.LEFT, Colour.fade(Theme.QUIET, 0.75));

        y += scene.portrait ? 30 : 44;
        double value = value(gauge, scene.flight);
        TextLine shown = figure(canvas.line(), gauge.twoSided() ? Math.abs(value) : value, gauge);
        double taken = canvas.text(shown, x, y, scene.portrait ? 34 : 52, Align.LEFT, colour(gauge, scene.flight));
        double limit = limit(gauge, scene.flight);
        // The height of the next cue is the mark on its bar, and the line that rises to meet the vehicle.
        if (limit >= 0.5 && gauge != Gauge.HEIGHT) {
            TextLine against = gauge == Gauge.FUEL
                    ? canvas.line().add(Math.round(limit)).into("lander.gauge.need")
                    : FlightResultCard.limit(canvas.line(), limit < 10 ? limit : Math.floor(limit + 1e-9))
                            .into("lander.gauge.max");
            // In portrait it gives way to a figure of three digits, which is nowhere near it.
            if (x + taken + 4 <= right - canvas.textWidth(against, small)) {
                canvas.text(against, right, y + 2, small, Align.RIGHT, Theme.TEXT);
            }
        }
    }

    private static TextLine figure(TextLine line, double value, Gauge gauge) {
        boolean fine = Math.abs(value) < 9.95 && gauge != Gauge.HEIGHT && gauge != Gauge.FUEL;
        return fine ? line.decimal(value, 1) : line.add(Math.round(value));
    }
}
