package tiltbox.ui.games.pinball;

import static tiltbox.ui.display.Canvas.SMALL_TEXT;

import tiltbox.games.pinball.BallTrails.Trail;
import tiltbox.games.pinball.PinballRules;
import tiltbox.games.pinball.TiltWarnings;
import tiltbox.physics.pinball.ShoveForecast;
import tiltbox.physics.pinball.ShoveForecast.Verdict;
import tiltbox.physics.pinball.TiltBob;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Shape;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.Theme;

/**
 * Shows why a shove tilts. The phase portrait plots the bob's offset against its speed, so a swing is a circle and the
 * ring is the rim. Beside it, a lane for each direction shows what a shove would do at each moment of the next second.
 */
final class BobScope {
    private static final int CELL = 20; // ms of the future in each bar of a lane
    private static final int CELLS = ShoveForecast.FURTHEST / CELL;

    private final PinballRules<?> rules;
    private final ShoveForecast forecast;
    private final TablePalette palette;
    private boolean sideways = true;

    BobScope(PinballRules<?> rules, TablePalette palette) {
        this.palette = palette;
        this.rules = rules;
        forecast = rules.tilt().forecast();
    }

    /** Call once a frame, before the rest. */
    void update() {
        TiltBob bob = rules.tilt().bob();
        forecast.of(bob);
        sideways = 2 * (bob.x() * bob.x() + bob.reachX() * bob.reachX()) >= 0.9 * bob.swing() * bob.swing();
    }

    /** The parts of the portrait that never change. */
    void paintDial(Canvas canvas, double x, double y, double radius) {
        canvas.glow(x, y, 1.35 * radius, Colour.fade(palette.hot(), 0.3));
        canvas.shape().circle(x, y, radius).fillRadial(x, y, 0.45 * radius, 0xFF0A1A2A, radius, 0xFF3A1230);
        canvas.shape()
                .circle(x, y, radius / 2)
                .fill(Colour.fade(Theme.GOOD, 0.1))
                .stroke(1.5, Colour.fade(Theme.GOOD, 0.55));
        canvas.shape()
                .moveTo(x - radius, y)
                .lineTo(x + radius, y)
                .moveTo(x, y - radius)
                .lineTo(x, y + radius)
                .stroke(1.2, 0x40FFFFFF);
        for (int tick = 0; tick < 36; tick++) {
            double dx = radius * Math.cos(tick * Math.PI / 18);
            double dy = radius * Math.sin(tick * Math.PI / 18);
            canvas.shape()
                    .moveTo(x + 0.93 * dx, y + 0.93 * dy)
                    .lineTo(x + dx, y + dy)
                    .stroke(1.5, 0x50FFFFFF);
        }
        canvas.shape().circle(x, y, radius).stroke(0.045 * radius + 1, palette.hot());
    }

    void portrait(Canvas canvas, double x, double y, double radius) {
        Trail trail = rules.trails().bob(sideways);
        double scale = radius / TiltBob.CLEARANCE;
        double offset = trail.x(0);
        double reach = trail.y(0);
        double swing = Math.sqrt(offset * offset + reach * reach) / TiltBob.CLEARANCE;
        int colour = Colour.mix(Colour.mix(Theme.GOOD, Theme.GOLD, 4 * (swing - 0.5)), Theme.BAD, 6 * (swing - 0.85));
        for (int from = 0; from + 16 < trail.count() && swing * radius > 2; from += 16) {
            Shape piece = canvas.shape();
            for (int age = from; age <= from + 16; age++) {
                double within = scale * within(trail.x(age), trail.y(age));
                piece.lineTo(x + within * trail.x(age), y - within * trail.y(age));
            }
            double left = 1 - from / 112.0;
            piece.stroke(1.5 + 0.03 * radius * left, Colour.fade(colour, left));
        }

        double dotX = x + scale * within(offset, reach) * offset;
        double dotY = y - scale * within(offset, reach) * reach;
        canvas.shape().circle(dotX, dotY, 3 + 0.055 * radius).fill(Colour.WHITE);
        canvas.glow(dotX, dotY, 12 + 0.2 * radius, colour);
    }

    /** During a hard shove the speed alone can be off the dial. This share of a point's distance keeps it on. */
    private static double within(double offset, double reach) {
        return Math.min(1, 1.05 * TiltBob.CLEARANCE / Math.sqrt(offset * offset + reach * reach));
    }

    /** One lamp for each warning, and a cross in each that has been given. */
    void warnings(Canvas canvas, double x, double y, double radius, double width) {
        TiltWarnings tilt = rules.tilt();
        double pitch = Math.min(2.8 * radius, width / Math.max(1, tilt.warningsAllowed()));
        double r = pitch / 2.8;
        for (int i = 0; i < tilt.warningsAllowed(); i++) {
            double at = x + pitch * (i - (tilt.warningsAllowed() - 1) / 2.0);
            boolean given = i < tilt.warnings() && rules.phase() != PinballRules.Phase.SETTLING;
            canvas.shape()
                    .circle(at, y, r)
                    .fill(given ? Theme.BAD : TablePalette.INK)
                    .stroke(2, given ? Colour.WHITE : Theme.QUIET);
            if (given) {
                double arm = 0.45 * r;
                canvas.shape()
                        .moveTo(at - arm, y - arm)
                        .lineTo(at + arm, y + arm)
                        .moveTo(at + arm, y - arm)
                        .lineTo(at - arm, y + arm)
                        .stroke(0.25 * r, Colour.WHITE);
            }
        }
    }

    boolean advises() {
        return rules.live() && rules.tilt().advises();
    }

    /** The word for a shove this way (-1 is left) now. */
    void verdict(Canvas canvas, int direction, double right, double y) {
        Verdict verdict = forecast.verdict(direction, 0, 0);
        String key = switch (verdict) {
            case FREE -> "pinball.verdict.free";
            case BUILDS -> "pinball.verdict.builds";
            case RINGS -> "pinball.verdict.rings";
        };
        canvas.text(canvas.words(key), right, y, SMALL_TEXT, Align.RIGHT, colour(verdict));
    }

    /**
     * Bars as tall as the swing that a shove this way would leave, now at the arrow and later further from it. The
     * width is negative for a lane that runs leftwards.
     */
    void lane(Canvas canvas, int direction, double x, double bottom, double width, double height) {
        double bar = width / CELLS;
        // A volley of shoves throws the bars up and down fast enough to flash.
        double light = 0.4 + 0.6 * rules.sway().steadiness();
        for (int cell = 0; cell < CELLS; cell++) {
            double tall = height * Math.min(1, forecast.peak(direction, 0, cell * CELL) / TiltBob.CLEARANCE);
            int colour =
                    Colour.fade(colour(forecast.verdict(direction, 0, cell * CELL)), light * (1 - 0.6 * cell / CELLS));
            canvas.gradient(x + cell * bar, bottom - tall, bar, tall, colour, Colour.fade(colour, 0.35));
        }
        FlatPaint.block(canvas, x, bottom - height - 2, width, 2, palette.hot());
        FlatPaint.block(canvas, x - 1.5, bottom - height - 4, 3, height + 8, Colour.WHITE);
    }

    void arrow(Canvas canvas, int direction, double x, double y, double size) {
        canvas.shape()
                .moveTo(x + direction * size, y)
                .lineTo(x - 0.7 * direction * size, y - size)
                .lineTo(x - 0.7 * direction * size, y + size)
                .close()
                .fill(colour(forecast.verdict(direction, 0, 0)));
    }

    private static int colour(Verdict verdict) {
        return switch (verdict) {
            case FREE -> Theme.GOOD;
            case BUILDS -> Theme.GOLD;
            case RINGS -> Theme.BAD;
        };
    }
}
