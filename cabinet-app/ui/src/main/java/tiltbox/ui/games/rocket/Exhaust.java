package tiltbox.ui.games.rocket;

import tiltbox.games.rocket.RocketWake;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.rocket.Rocket;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.FlatPaint;

/** Flame, cold gas and vapour in the air, and what the flame does to the ground. */
public final class Exhaust {
    private static final double PLUME_LENGTH = 46; // m

    private Exhaust() {}

    public static void onGround(Canvas canvas, RocketScene scene) {
        double y = scene.screenY(scene.surface(), 1);
        double metre = scene.scale;
        double close = Math.max(0, 1 - scene.altitude / 150);
        if (scene.sinceBlast < 0 && close > 0) {
            canvas.haze(scene.vehicleX, y, 17 * metre, 17 * metre * scene.squash(), Colour.fade(0xB0000008, close));
        }
        double light = scene.firelight();
        double reach = !scene.frugal() ? 0.84 : scene.portrait ? 0.28 : 0.42;
        if (light > 0.02) {
            canvas.glow(
                    scene.vehicleX,
                    y,
                    72 * metre * reach,
                    66 * metre * reach * scene.squash(),
                    Colour.fade(LevelPalette.FIRE, 0.85 * light));
            canvas.glow(
                    scene.vehicleX, y, 30 * metre * reach, 7 * metre * reach, Colour.fade(0xFFFFE0A0, light * close));
        }
        Dust.draw(canvas, scene, y);
    }

    public static void inAir(Canvas canvas, RocketScene scene) {
        if (!scene.over) {
            vapour(canvas, scene);
        }
        scene.onVehicle(canvas, scene.tilt);
        if (scene.wake.flame() > 0.02) {
            plume(canvas, scene);
        }
        if (scene.wake.secondsSinceEngineLost() >= 0) {
            deadEngine(canvas, scene);
        }
        coldGas(canvas, scene);
        if (scene.landed) {
            vent(canvas, scene);
        }
        canvas.pop();
    }

    /** Trails from the flaps and the nose, straight down the airflow. */
    private static void vapour(Canvas canvas, RocketScene scene) {
        Rocket rocket = scene.rocket;
        double strength = Math.clamp(-rocket.vy() / 70, 0, 1) * Math.abs(Math.sin(scene.tilt));
        double trailX = (scene.wind - rocket.vx()) * 0.6 * scene.vehicleScale;
        double trailY = rocket.vy() * 0.6 * scene.vehicleScale;
        for (int i = 0; i < 4; i++) {
            double along = (i < 2 ? 23 - 11 * i : 13 * i - 46 + 0.5 * i) * scene.vehicleScale;
            double x = scene.vehicleX + along * Math.sin(scene.tilt);
            double y = scene.vehicleY - along * Math.cos(scene.tilt);
            double length = 0.8 + 0.2 * SceneryNoise.hills(i, 5 * scene.seconds);
            int colour = Colour.fade(Colour.WHITE, 0.42 * strength);
            FlatPaint.streak(
                    canvas,
                    x,
                    y,
                    colour,
                    x + trailX * length,
                    y + trailY * length,
                    Colour.CLEAR,
                    1.1 * scene.vehicleScale);
        }
    }

    private static void plume(Canvas canvas, RocketScene scene) {
        double flame = scene.wake.flame();
        double toGround = (scene.y - scene.surface()) / Math.max(0.2, Math.cos(scene.tilt)) - RocketArt.BELLS;
        double length = PLUME_LENGTH * (0.3 + 0.7 * flame) * (1 + 0.07 * SceneryNoise.hills(20, 24 * scene.seconds));
        length = Math.clamp(toGround + 3, 3, length);
        double bright = Math.min(1, 2.5 * flame);

        // The engines swivel against the turn that they make.
        canvas.push().translate(0, RocketArt.BELLS).rotate(-0.13 * scene.wake.turn());
        double wide = !scene.frugal() ? 0.9 : scene.portrait ? 0.2 : 0.45;
        canvas.glow(
                0,
                length * 0.35,
                26 * wide,
                length * 0.6 + 16 * wide * wide,
                Colour.fade(0xFFFF6A28, 0.6 * scene.wake.light()));
        canvas.glow(0, length * 0.46, 8, length * 0.62, Colour.fade(0xFFFF7A30, bright));
        for (int engine = -1; engine <= 1; engine++) {
            if (engine == 0 || engine != scene.rocket.lostSide()) {
                double x = 2.3 * engine;
                double tongue = length * (0.88 + 0.12 * SceneryNoise.hills(21 + engine, 30 * scene.seconds));
                FlatPaint.streak(canvas, x, 0, Colour.fade(0xFFFFC060, bright), x * 0.4, tongue, 0x00FF5020, 2.6);
                FlatPaint.streak(canvas, x, 0, Colour.fade(0xFFE0ECFF, bright), x * 0.7, tongue * 0.6, 0x00FFFFFF, 1.4);
            }
        }
        for (int diamond = 1; diamond <= 5 && 5.5 * diamond < length - 2; diamond++) {
            canvas.glow(0, 5.5 * diamond, 2.6, 3.4, Colour.fade(0xFFFFF4E0, bright * (1.1 - 0.17 * diamond)));
        }
        canvas.glow(0, 1, 8, 5, Colour.fade(0xFF90B0FF, 0.8 * bright));
        canvas.pop();
    }

    private static void deadEngine(Canvas canvas, RocketScene scene) {
        double since = scene.wake.secondsSinceEngineLost();
        double side = scene.rocket.lostSide();
        double rush = scene.over ? 14 : 14 + Math.clamp(-scene.rocket.vy(), 0, 60);
        for (int i = 0; i < 16; i += scene.frugal() ? 3 : 1) {
            double age = SceneryNoise.wrap(1.3 * since + i / 16.0, 1);
            if (age < 1.3 * since) {
                double x = side * (3.5 + (6 + 4 * SeededRandom.scatter(25, i)) * Math.sqrt(age));
                int smoke = Colour.mix(0xFFFF7030, 0xFF201820, 4 * age);
                canvas.haze(
                        x,
                        RocketArt.BELLS - rush * age,
                        2.5 + 5 * age,
                        3.5 + 7 * age,
                        Colour.fade(smoke, 0.9 * (1 - age)));
            }
        }
        canvas.glow(side * 3, RocketArt.BELLS, 4 + 22 * Math.exp(-3 * since), 0xFFFF9040);
    }

    /** The jets at the nose blow against the way that it is to turn. */
    private static void coldGas(Canvas canvas, RocketScene scene) {
        RocketWake wake = scene.wake;
        for (int n = Math.max(0, wake.latestMark() - 8); n <= wake.latestMark(); n++) {
            double turn = wake.mark(n).turn();
            double age = Math.clamp((scene.seconds - n * RocketWake.MARK_SECONDS) / 0.45, 0, 1);
            if (Math.abs(turn) > 0.1) {
                double x = -Math.signum(turn) * (3.5 + 15 * Easing.out(age));
                double y = -21 + 2.2 * age * SceneryNoise.spread(26, n);
                canvas.haze(x, y, 3 + 3.5 * age, 1.1 + 4 * age, Colour.fade(Colour.WHITE, Math.abs(turn) * (1 - age)));
            }
        }
    }

    /** Once down, it blows off its tanks. */
    private static void vent(Canvas canvas, RocketScene scene) {
        for (int i = 0; i < 18; i++) {
            double age = SceneryNoise.wrap(0.6 * scene.down + i / 18.0, 1);
            if (age < 0.6 * scene.down - 0.4) {
                double x = (i % 2 == 0 ? 1 : -1) * (4 + 17 * Easing.out(age));
                double y = (i % 2 == 0 ? -4 : 8) + 7 * age * age;
                canvas.haze(x, y, 2.5 + 6 * age, 1.2 + 5 * age, Colour.fade(Colour.WHITE, 0.55 * (1 - age)));
            }
        }
    }
}
