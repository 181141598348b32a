package tiltbox.ui.look;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static tiltbox.kit.Studio.difference;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tiltbox.kit.Studio;
import tiltbox.ui.display.CachedLayer;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Painter;
import tiltbox.ui.display.Screenshot;
import tiltbox.ui.display.Size;

/** What is mixed beforehand looks like the same things laid over each other, and draws a pixel once. */
class DrawnOnceTest {
    private static final int SIDE = 400;
    private static final Size SQUARE = new Size(SIDE, SIDE);

    @Test
    void aFogIsItsHazes() {
        Fog fog = new Fog(40, 40);
        Painter layered = canvas -> hazes(canvas.scale(25, 25)::haze);
        Painter mixed = canvas -> {
            hazes(fog::haze);
            fog.draw(canvas.scale(25, 25));
        };

        assertThat(worstDifference(layered, mixed)).isLessThan(12);
        assertThat(timesDrawn(layered)).isGreaterThan(3);
        assertThat(timesDrawn(mixed)).isBetween(0.5, 1.0);
        assertThat(timesDrawn(fog::draw)).as("once it has been drawn").isZero();
    }

    @Test
    void ruledGroundIsAGradientUnderStreaks() {
        int far = 0xFF803060;
        int middle = 0xFF302050;
        int line = 0x9040FFC0;
        Painter layered = canvas -> {
            canvas.gradient(0, 0, 1000, 300, far, middle);
            canvas.gradient(0, 300, 1000, 700, middle, Colour.BLACK);
            for (int y = 40; y < Canvas.HEIGHT; y += 130) {
                FlatPaint.streak(canvas, 0, y, line, 1000, y, line, 12);
            }
        };
        Painter mixed = canvas -> {
            RuledGround ground = new RuledGround();
            ground.begin(0, 300, far, middle, Colour.BLACK);
            for (int y = 40; y < Canvas.HEIGHT; y += 130) {
                ground.rule(canvas, y, 12, line);
            }
            ground.finish(canvas);
        };

        assertThat(worstDifference(layered, mixed)).isLessThan(4);
        assertThat(timesDrawn(mixed)).isCloseTo(1, withinPercentage(0.1));
    }

    @Test
    void twoVeilsAreOneOverTheOther() {
        Painter layered = canvas -> {
            FlatPaint.block(canvas, 0, 0, 1000, 1000, Theme.GOLD);
            FlatPaint.block(canvas, 0, 0, 1000, 1000, Colour.fade(Theme.CYAN, 0.4));
            FlatPaint.block(canvas, 0, 0, 1000, 1000, Colour.fade(Theme.BAD, 0.3));
        };
        CachedLayer gold =
                new CachedLayer("gold", true, canvas -> FlatPaint.block(canvas, 0, 0, 1000, 1000, Theme.GOLD));
        Painter veiled = canvas -> {
            canvas.veil(Theme.BAD, 0.3).veil(Theme.CYAN, 0.4);
            canvas.layer(gold, 0, 0, 1000, 1000);
            FlatPaint.block(canvas, 0, 0, 500, 1000, Theme.GOLD);
        };

        assertThat(worstDifference(layered, veiled)).isLessThan(4);
    }

    @Test
    void nothingIsDrawnUnderWhatWillBeCovered() {
        Painter ground = canvas -> FlatPaint.block(canvas, 0, 0, 1000, 1000, Theme.GOLD);
        Painter halves = canvas -> {
            canvas.corner(0, 0, Theme.CYAN).corner(500, 0, Theme.CYAN).corner(0, 1000, Theme.CYAN);
            canvas.corner(500, 0, Theme.BAD).corner(500, 1000, Theme.BAD).corner(0, 1000, Theme.BAD);
        };
        Painter layered = canvas -> {
            ground.paint(canvas);
            halves.paint(canvas);
        };
        Painter promised = canvas -> {
            ground.paint(canvas);
            canvas.willCover(0, 0, 500, 1000);
            halves.paint(canvas);
        };

        assertThat(worstDifference(layered, promised)).isZero();
        assertThat(timesDrawn(layered)).isCloseTo(1.5, withinPercentage(1));
        assertThat(timesDrawn(promised)).isCloseTo(1, withinPercentage(1));
    }

    @Test
    void anInsetOfAboutTheScreensShapeSharesItsPanorama() {
        List<Double> painted = new ArrayList<>();
        CachedLayer sky = new CachedLayer("shared sky", true, canvas -> {
            painted.add(canvas.width());
            FlatPaint.block(canvas, 0, 0, canvas.width(), canvas.height(), Theme.CYAN);
        });
        Painter inset = canvas -> canvas.inset(0, 0, 550, 500).panorama(sky, 1000, 1000);

        Studio.screen().draw(SQUARE, canvas -> canvas.panorama(sky, 1000, 1000));
        assertThat(worstDifference(inset, canvas -> FlatPaint.block(canvas, 0, 0, 550, 500, Theme.CYAN)))
                .isLessThan(4);
        assertThat(painted).containsExactly(1000.0);

        Studio.screen().draw(SQUARE, canvas -> canvas.inset(0, 0, 1000, 500).panorama(sky, 1000, 1000));
        assertThat(painted).containsExactly(1000.0, 2000.0);
    }

    private interface Hazes {
        void add(double x, double y, double radiusX, double radiusY, int colour);
    }

    private static void hazes(Hazes into) {
        Random random = new Random(1);
        for (int i = 0; i < 60; i++) {
            into.add(
                    random.nextDouble(40),
                    random.nextDouble(40),
                    random.nextDouble(5, 10),
                    random.nextDouble(5, 10),
                    Colour.fade(random.nextInt() | Colour.BLACK, 0.6));
        }
    }

    private static int worstDifference(Painter one, Painter other) {
        Screenshot first = Studio.screen().photograph(SQUARE, one);
        Screenshot second = Studio.screen().photograph(SQUARE, other);
        return IntStream.range(0, SIDE * SIDE)
                .map(at -> difference(first.colourAt(at % SIDE, at / SIDE), second.colourAt(at % SIDE, at / SIDE)))
                .max()
                .orElseThrow();
    }

    private static double timesDrawn(Painter painter) {
        return Studio.screen().count(SQUARE, painter).pixels() / (SIDE * SIDE);
    }
}
