package tiltbox.ui.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tiltbox.hal.text.Language;
import tiltbox.kit.Studio;

class CanvasTest {
    private static final Size SQUARE = new Size(100, 100);
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private static Screenshot drawn(Painter painter) {
        return Studio.screen().photograph(SQUARE, painter);
    }

    @Test
    void shapesAndTrianglesStackInTheOrderDrawn() {
        Screenshot picture = drawn(canvas -> {
            canvas.shape().box(0, 0, 1000, 1000, 0).fill(RED);
            canvas.gradient(0, 0, 1000, 600, BLUE, BLUE);
            canvas.shape().box(0, 0, 1000, 300, 0).fill(Colour.WHITE);
        });

        assertThat(picture.colourAt(50, 10)).isEqualTo(Colour.WHITE);
        assertThat(picture.colourAt(50, 45)).isEqualTo(BLUE);
        assertThat(picture.colourAt(50, 80)).isEqualTo(RED);
    }

    @Test
    void aConcaveShapeKeepsItsNotch() {
        Screenshot picture = drawn(canvas -> canvas.shape()
                .moveTo(0, 0)
                .lineTo(500, 700)
                .lineTo(1000, 0)
                .lineTo(1000, 1000)
                .lineTo(0, 1000)
                .fill(RED));

        assertThat(picture.colourAt(50, 20)).isEqualTo(Colour.BLACK);
        assertThat(picture.colourAt(50, 90)).isEqualTo(RED);
    }

    @Test
    void anInsetConfinesBothSortsOfDrawing() {
        Screenshot picture = drawn(canvas -> {
            canvas.push().inset(500, 0, 500, 500);
            canvas.gradient(-5000, -5000, 9000, 9000, BLUE, BLUE);
            canvas.shape().box(-5000, 500, 9000, 9000, 0).fill(RED);
            canvas.pop();
        });

        assertThat(picture.colourAt(75, 10)).isEqualTo(BLUE);
        assertThat(picture.colourAt(75, 40)).isEqualTo(RED);
        assertThat(picture.colourAt(25, 40)).isEqualTo(Colour.BLACK);
        assertThat(picture.colourAt(75, 60)).isEqualTo(Colour.BLACK);
    }

    @Test
    void aLayerIsPaintedOnceAndTheRightWayUp() {
        AtomicInteger paintings = new AtomicInteger();
        CachedLayer layer = new CachedLayer("top half red", false, canvas -> {
            paintings.incrementAndGet();
            canvas.shape().box(0, 0, canvas.width(), canvas.height() / 2, 0).fill(RED);
        });
        Painter frame = canvas -> {
            canvas.gradient(0, 0, 1000, 1000, BLUE, BLUE);
            canvas.layer(layer, 0, 0, 1000, 1000);
        };

        drawn(frame);
        Screenshot picture = drawn(frame);

        assertThat(paintings).hasValue(1);
        assertThat(picture.colourAt(50, 20)).isEqualTo(RED);
        assertThat(picture.colourAt(50, 80)).isEqualTo(BLUE);
    }

    @Test
    void aLayerKeepsAPictureForEachSizeThatItIsShownAt() {
        AtomicInteger paintings = new AtomicInteger();
        CachedLayer layer = new CachedLayer("left half red", true, canvas -> {
            paintings.incrementAndGet();
            canvas.gradient(0, 0, 1000, 1000, BLUE, BLUE);
            canvas.gradient(0, 0, 500, 1000, RED, RED);
        });
        Painter both = canvas -> {
            canvas.layer(layer, 0, 0, 1000, 1000);
            canvas.push().inset(600, 0, 400, 400).layer(layer, 0, 0, 1000, 1000);
            canvas.pop();
        };

        drawn(both);
        Screenshot picture = drawn(both);

        assertThat(paintings).hasValue(2);
        assertThat(IntStream.of(49, 50, 59, 60, 79, 80).map(x -> picture.colourAt(x, 0)))
                .containsExactly(RED, BLUE, BLUE, RED, RED, BLUE);
    }

    @Test
    void aLayerIsPaintedAgainInAnotherLanguage() {
        List<String> painted = new ArrayList<>();
        CachedLayer layer = new CachedLayer("lettered", false, canvas -> painted.add(canvas.words("nudge.lamp.lock")));
        Language other = new Language(_ -> "SPERRE");

        drawn(canvas -> {
            for (Language spoken : List.of(Language.ENGLISH, other, other, Language.ENGLISH)) {
                canvas.speak(spoken);
                canvas.layer(layer, 0, 0, 1000, 1000);
            }
        });

        assertThat(painted).containsExactly("LOCK", "SPERRE");
    }

    @Test
    void lettersLookTheSameAfterTheirTextureHasFilledUp() {
        Painter word = canvas -> canvas.sign("Wig", 500, 500, 400, Align.CENTRE, RED);
        Screenshot before = drawn(word);

        Screenshot after = drawn(canvas -> {
            word.paint(canvas);
            for (char letter = 0xA1; letter < 0x450; letter++) {
                canvas.sign(canvas.line().add(letter), -500, 0, 30, Align.LEFT, RED);
            }
        });

        assertThat(ShapeTest.redArea(before)).isGreaterThan(500);
        assertThat(ShapeTest.redArea(after)).isCloseTo(ShapeTest.redArea(before), within(1.0));
        assertThat(ShapeTest.redArea(drawn(word))).isCloseTo(ShapeTest.redArea(before), within(1.0));
    }

    @Test
    void theLayoutCheckFindsEachKindOfUnreadableText() {
        var texts = Studio.screen().read(SQUARE, canvas -> {
            canvas.text("FINE", 500, 100, 40, Align.CENTRE, RED);
            canvas.text("EDGE", 990, 200, 40, Align.CENTRE, RED);
            canvas.text("TINY", 500, 300, 20, Align.CENTRE, RED);
            canvas.text("OVER", 520, 110, 40, Align.CENTRE, RED);
        });

        assertThat(Studio.faults(texts)).containsExactly("cut off: EDGE", "too small: TINY", "overlap: FINE / OVER");
    }

    @Test
    void figuresReadAsPeopleWriteThem() {
        assertThat(new TextLine().grouped(1_234_567).add(' ').grouped(-999)).hasToString("1,234,567 -999");
        assertThat(new TextLine()
                        .decimal(9.996, 2)
                        .add(' ')
                        .decimal(-0.04, 1)
                        .add(' ')
                        .decimal(-1.05, 2))
                .hasToString("10.00 0.0 -1.05");
    }
}
