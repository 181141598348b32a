package tiltbox.ui.games.rocket;

import java.util.IdentityHashMap;
import java.util.List;
import tiltbox.physics.core.SeededRandom;
import tiltbox.ui.display.CachedLayer;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Shape;
import tiltbox.ui.look.Easing;

/** Everything beyond the horizon, painted once for each palette. */
public final class Sky {
    private static final double HEIGHT = 700;
    private static final double OVERLAP = 4;
    private static final IdentityHashMap<LevelPalette, List<CachedLayer>> LAYERS = new IdentityHashMap<>();

    private Sky() {}

    public static void draw(Canvas canvas, LevelPalette palette, boolean atSea, double horizon) {
        CachedLayer layer = LAYERS.computeIfAbsent(palette, Sky::layers).get(atSea ? 1 : 0);
        canvas.panorama(layer, horizon + OVERLAP, HEIGHT);
    }

    /** Over land, and over the sea. */
    private static List<CachedLayer> layers(LevelPalette palette) {
        return List.of(
                new CachedLayer("land sky " + palette.key(), true, canvas -> paint(canvas, palette, false)),
                new CachedLayer("sea sky " + palette.key(), true, canvas -> paint(canvas, palette, true)));
    }

    private static void paint(Canvas canvas, LevelPalette palette, boolean atSea) {
        double width = canvas.width();
        int bands = 28;
        for (int i = 0; i < bands; i++) {
            canvas.gradient(
                    0,
                    HEIGHT * i / bands,
                    width,
                    HEIGHT / bands,
                    air(palette, (double) i / bands),
                    air(palette, (i + 1.0) / bands));
        }
        for (int i = 0; i < width * 0.3 * palette.night() && !palette.rain(); i++) {
            double y = HEIGHT * 0.85 * SeededRandom.scatter(2, i);
            double size = 1.8 + 3 * Math.pow(SeededRandom.scatter(3, i), 5);
            canvas.glow(
                    width * SeededRandom.scatter(1, i), y, size, Colour.fade(0xFFDDE8FF, 1.15 - y / (HEIGHT * 0.75)));
        }
        sun(canvas, palette, width * RocketScene.SUN_ACROSS, HEIGHT - palette.sunHeight());
        if (palette.equals(LevelPalette.MARTIAN)) {
            moons(canvas, width);
        } else {
            highCloud(canvas, palette, palette.key());
        }
        if (!atSea) {
            for (int range = 0; range < 3; range++) {
                mountains(canvas, palette, 10L * palette.key() + range, range);
            }
        }
    }

    private static int air(LevelPalette palette, double down) {
        return Colour.mix(
                Colour.mix(palette.zenith(), palette.sky(), Easing.inOut((down - 0.1) / 0.7)),
                palette.horizon(),
                Math.pow(down, 4.5));
    }

    private static void sun(Canvas canvas, LevelPalette palette, double x, double y) {
        canvas.glow(x, y, 900, 420, Colour.fade(palette.horizon(), 0.28));
        canvas.glow(x, y, 230, Colour.fade(palette.sun(), 0.24));
        if (palette.rain()) {
            return;
        }
        double radius = 62 - palette.sunHeight() / 11;
        canvas.shape()
                .circle(x, y, radius)
                .fillLinear(x, y - radius, Colour.WHITE, x, y + radius, Colour.mix(palette.sun(), Colour.WHITE, 0.4));
        canvas.glow(x, y, 2.2 * radius, Colour.fade(palette.sun(), palette.night() == 1 ? 0 : 0.3));
        for (int i = 0; i < 9 && palette.night() == 1; i++) {
            double size = radius * (0.2 + 0.25 * SeededRandom.scatter(6, i));
            canvas.haze(
                    x + 0.55 * radius * SceneryNoise.spread(4, i),
                    y + 0.55 * radius * SceneryNoise.spread(5, i),
                    size,
                    size,
                    0x705070A8);
        }
    }

    private static void moons(Canvas canvas, double width) {
        canvas.shape()
                .ellipse(0.2 * width, 300, 34, 27)
                .fillLinear(0.2 * width - 20, 0, 0xFF382428, 0.2 * width + 34, 0, 0xFFD0B8A0);
        canvas.haze(0.2 * width + 12, 296, 13, 12, 0xA0281818);
        canvas.shape().ellipse(0.86 * width, 210, 9, 8).fill(0xFFB8A090);
    }

    /** Long banks, thinner and lower towards the horizon, lit from underneath near the sun. */
    private static void highCloud(Canvas canvas, LevelPalette palette, int key) {
        double width = canvas.width();
        for (int bank = 0; bank < (palette.rain() ? 44 : 15); bank++) {
            double up = SeededRandom.scatter(key + 20, bank);
            double x = width / 2 + 950 * SceneryNoise.spread(key + 30, bank);
            double y = HEIGHT - 45 - 480 * up * up;
            double size = (0.5 + up) * (palette.rain() ? 2 : 1);
            int edge = Colour.mix(
                    palette.sun(), palette.horizon(), Math.abs(x - width * RocketScene.SUN_ACROSS) / 700 + up / 2);
            for (int i = 0; i < 14; i++) {
                double wispX = x + 170 * size * SceneryNoise.spread(bank + 40, i);
                double wispY = y + 13 * size * SceneryNoise.spread(bank + 90, i);
                canvas.haze(
                        wispX, wispY + 5 * size, 130 * size, 8 * size, Colour.fade(edge, palette.rain() ? 0.1 : 0.3));
                canvas.haze(wispX, wispY, 140 * size, 12 * size, Colour.fade(palette.cloud(), 0.35));
            }
        }
    }

    private static void mountains(Canvas canvas, LevelPalette palette, long key, int range) {
        double width = canvas.width();
        double tall = 92 - 29 * range;
        Shape ridge = canvas.shape().moveTo(-10, HEIGHT + 10);
        for (double x = -10; x < width + 10; x += 5) {
            double rough = 0.62
                    + 0.36 * SceneryNoise.hills(key, x / 230)
                    - 0.34 * Math.abs(SceneryNoise.hills(key + 100, x / 75))
                    + 0.07 * SceneryNoise.hills(key + 200, x / 19);
            // The ranges part where the sun goes down.
            double pass = 0.4 + 0.6 * Easing.inOut(Math.abs(x - width * RocketScene.SUN_ACROSS) / 330);
            ridge.lineTo(x, HEIGHT - 6 - tall * Math.max(0.04, rough) * pass);
        }
        int rock = Colour.mix(Colour.mix(palette.horizon(), palette.cloud(), 0.65), palette.near(), 0.25 * range);
        int foot = Colour.mix(palette.horizon(), palette.far(), 0.4 + 0.3 * range);
        ridge.lineTo(width + 10, HEIGHT + 10).fillLinear(0, HEIGHT - 0.6 * tall, rock, 0, HEIGHT + 6, foot);
    }
}
