package tiltbox.app.games.nudge.view;

import static tiltbox.physics.nudge.table.Layout.MIDDLE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.display.Shape;
import tiltbox.app.games.nudge.Features;
import tiltbox.app.games.nudge.Goal;
import tiltbox.app.games.nudge.NudgeRules;
import tiltbox.app.look.Ease;
import tiltbox.app.look.Theme;
import tiltbox.physics.nudge.pilot.Shot;
import tiltbox.physics.nudge.table.Kind;
import tiltbox.physics.nudge.table.Layout;
import tiltbox.physics.nudge.table.Point;

/** The lamps set into the playfield. Each is declared once, with the rule that lights it. */
final class Lamps {
    private static final double BLINKS = 2; // a second
    /** In place of a level from 0 to 1. */
    private static final double BLINKING = -1;

    private static final double FLIPPER_Y = 0.14;
    private static final double RADIUS = 0.017; // m: of an arrow, and of the light that a lamp spills
    /** Metres at the near end of the table. Letters stand upright and no smaller further away, or few could be read. */
    private static final double LETTERS = 0.0205;

    /** An arrow if it has a heading, in radians clockwise from straight up the table; otherwise a plate round its label. */
    private record Lamp(
            double x, double y, double heading, int colour, String label, ToDoubleFunction<NudgeRules> level) {}

    private static final List<Lamp> ALL = new ArrayList<>();

    static {
        arrow(Shot.LEFT_ORBIT, 0.070, Theme.CYAN);
        arrow(Shot.DROP_TARGETS, 0.045, Theme.GOLD);
        arrow(Shot.SCOOP, 0.048, Theme.GOOD);
        arrow(Shot.RAMP, 0.042, Palette.MAGMA);
        arrow(Shot.RIGHT_ORBIT, 0.070, Theme.CYAN);
        plate(
                0.186,
                0.534,
                Theme.GOOD,
                "LOCK",
                rules -> rules.goal() == Goal.LOCK || rules.goal() == Goal.MULTIBALL ? BLINKING : 0);
        plate(
                0.287,
                0.489,
                Palette.EMBER,
                "EXTRA",
                rules -> rules.turns().player().extraBallLit() ? BLINKING : 0);
        plate(0.292, 0.534, Palette.MAGMA, "JACKPOT", rules -> rules.goal() == Goal.JACKPOT ? BLINKING : 0);
        plate(0.188, 0.489, Theme.GOLD, "SUPER", rules -> rules.goal() == Goal.SUPER_JACKPOT ? BLINKING : 0);
        plate(MIDDLE, 0.200, Palette.EMBER, "SAVE", Lamps::ballSave);
        for (int i = 0; i < Layout.TOP_LANES; i++) {
            int lane = i;
            Point at = Layout.part(Kind.TOP_LANE, i).centre();
            plate(at.x(), at.y() + 0.016, Theme.GOLD, "BOB".substring(i, i + 1), rules -> topLane(rules, lane));
        }
        for (int i = 0; i < Layout.STAND_UPS; i++) {
            int target = i;
            Point at = Layout.part(Kind.STAND_UP, i).centre();
            plate(at.x() - 0.020 + 0.009 * i, at.y() - 0.030, Theme.PINK, "2×", rules -> standUp(rules, target));
        }
        for (int i = 2; i <= Features.HIGHEST_MULTIPLIER; i++) {
            int times = i;
            double across = 0.040 * (i - 3.5);
            plate(
                    MIDDLE + across,
                    0.250 + 4 * across * across,
                    Theme.CYAN,
                    i + "×",
                    rules -> rules.features().multiplier() >= times ? 1 : 0);
        }
    }

    private Lamps() {}

    private static void plate(double x, double y, int colour, String label, ToDoubleFunction<NudgeRules> level) {
        ALL.add(new Lamp(x, y, Double.NaN, colour, label, level));
    }

    /** An arrow this many metres short of a shot, on the line to it from the far flipper. */
    private static void arrow(Shot shot, double setBack, int colour) {
        double heading = heading(shot);
        boolean flows = shot != Shot.DROP_TARGETS && shot != Shot.SCOOP;
        ALL.add(new Lamp(
                shot.x() - setBack * Math.sin(heading),
                shot.y() - setBack * Math.cos(heading),
                heading,
                colour,
                "",
                rules -> aimedAt(rules, shot)
                        ? BLINKING
                        : flows && rules.features().comboOpen() ? 0.8 : 0));
    }

    private static double heading(Shot shot) {
        return Math.atan2(shot.x() - MIDDLE + Math.copySign(0.045, shot.x() - MIDDLE), shot.y() - FLIPPER_Y);
    }

    private static boolean aimedAt(NudgeRules rules, Shot shot) {
        return rules.goal() != Goal.PLUNGE && rules.goal().shot() == shot;
    }

    private static double level(Lamp lamp, NudgeRules rules, boolean calm) {
        double level = lamp.level.applyAsDouble(rules);
        return level != BLINKING ? level : calm ? 1 : blink(rules);
    }

    private static double blink(NudgeRules rules) {
        return 0.45 + 0.55 * Ease.pulse(rules.show().now() / 1000.0, BLINKS);
    }

    private static double ballSave(NudgeRules rules) {
        int left = rules.ballSaveLeft();
        return left > 3000 || rules.turns().player().shootsAgain() ? 1 : left > 0 ? BLINKING : 0;
    }

    private static double topLane(NudgeRules rules, int lane) {
        Features features = rules.features();
        if (features.skillShotOpen()) {
            return features.skillLane() == lane ? BLINKING : 0;
        }
        return features.laneLit(lane) ? 1 : 0;
    }

    private static double standUp(NudgeRules rules, int target) {
        return rules.features().standUpLit(target) ? 1 : rules.features().aftershockLeft() > 0 ? BLINKING : 0;
    }

    static void paintUnlit(Canvas canvas, Camera camera) {
        for (Lamp lamp : ALL) {
            outline(canvas, camera, lamp)
                    .fill(Colour.mix(Palette.INK, lamp.colour, 0.17))
                    .stroke(1.6, Colour.mix(Palette.INK, lamp.colour, 0.6));
            label(canvas, camera, lamp, Colour.mix(lamp.colour, Theme.QUIET, 0.35));
        }
    }

    static void drawLit(Canvas canvas, Camera camera, NudgeRules rules, boolean calm) {
        for (int i = 0; i < ALL.size(); i++) {
            Lamp lamp = ALL.get(i);
            double level = level(lamp, rules, calm);
            if (level > 0) {
                camera.glow(canvas, lamp.x, lamp.y, 0, 2.8 * RADIUS, Colour.fade(lamp.colour, 0.8 * level));
            }
        }
        if (!calm) {
            guideLights(canvas, camera, rules);
        }
        if (!calm && (rules.goal().inMultiball() || rules.features().aftershockLeft() > 0)) {
            chase(canvas, camera, rules);
        }
        for (int i = 0; i < ALL.size(); i++) {
            Lamp lamp = ALL.get(i);
            double level = level(lamp, rules, calm);
            if (level > 0) {
                // A plate stays bright enough for its dark letters all through a blink.
                double light = lamp.label.isEmpty() ? level : 0.5 + 0.5 * level;
                outline(canvas, camera, lamp).fill(Colour.fade(Colour.mix(lamp.colour, Colour.WHITE, 0.3), light));
                label(canvas, camera, lamp, Palette.INK);
            }
        }
    }

    /** Spots of light that run up the line of the shot that the goal names. */
    private static void guideLights(Canvas canvas, Camera camera, NudgeRules rules) {
        Shot shot = rules.goal().shot();
        if (!aimedAt(rules, shot)) {
            return;
        }
        double heading = heading(shot);
        for (int i = 0; i < 6; i++) {
            double share = (i + rules.show().now() / 500.0 % 1) / 6;
            double back = 0.07 + 0.17 * (1 - share);
            int light = Colour.fade(Colour.WHITE, 0.8 * Math.sin(Math.PI * share));
            camera.glow(
                    canvas, shot.x() - back * Math.sin(heading), shot.y() - back * Math.cos(heading), 0, 0.007, light);
        }
        camera.glow(canvas, shot.x(), shot.y() + 0.012, 0, 0.05, Colour.fade(Theme.GOLD, 0.45 * blink(rules)));
    }

    /** Lights that run up both rails while the stakes are raised. */
    private static void chase(Canvas canvas, Camera camera, NudgeRules rules) {
        int colour = rules.goal().inMultiball() ? Theme.GOLD : Theme.PINK;
        for (int i = 0; i < 8; i++) {
            double y = (i + rules.show().now() * BLINKS / 1000 % 1) / 8;
            int light = Colour.fade(colour, 6 * Math.min(y, 1 - y));
            for (int side = 0; side < 2; side++) {
                double x = side == 0 ? -Camera.RIM : Layout.WIDTH + Camera.RIM;
                camera.glow(canvas, x, y, Furniture.TOP, 0.022, light);
                camera.glow(canvas, x, y, Furniture.TOP, 0.008, Colour.mix(light, Colour.WHITE, 0.5));
            }
        }
    }

    private static Shape outline(Canvas canvas, Camera camera, Lamp lamp) {
        if (Double.isNaN(lamp.heading)) {
            double size = letters(camera);
            double half = canvas.textWidth(lamp.label, size) / 2 + 0.2 * size;
            return canvas.shape()
                    .box(
                            camera.x(lamp.x, lamp.y) - half,
                            camera.y(lamp.y, 0) - 0.53 * size,
                            2 * half,
                            1.06 * size,
                            0.35 * size);
        }
        double dx = RADIUS * Math.sin(lamp.heading);
        double dy = RADIUS * Math.cos(lamp.heading);
        Shape shape = camera.moveTo(canvas.shape(), lamp.x + 1.4 * dx, lamp.y + 1.4 * dy, 0);
        camera.lineTo(shape, lamp.x - dx + 0.85 * dy, lamp.y - dy - 0.85 * dx, 0);
        camera.lineTo(shape, lamp.x - 0.45 * dx, lamp.y - 0.45 * dy, 0);
        return camera.lineTo(shape, lamp.x - dx - 0.85 * dy, lamp.y - dy + 0.85 * dx, 0)
                .close();
    }

    private static void label(Canvas canvas, Camera camera, Lamp lamp, int colour) {
        canvas.sign(lamp.label, camera.x(lamp.x, lamp.y), camera.y(lamp.y, 0), letters(camera), Align.CENTRE, colour);
    }

    /** The size of every label, in canvas units. */
    static double letters(Camera camera) {
        return LETTERS * camera.size(0);
    }
}
