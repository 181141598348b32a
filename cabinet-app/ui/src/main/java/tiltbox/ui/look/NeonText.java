package tiltbox.ui.look;

import org.jspecify.annotations.Nullable;
import tiltbox.hal.text.Text;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.CachedLayer;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;

/** A heading in thick, lit letters. It is painted once, since large glowing text is too dear to draw each frame. */
public final class NeonText {
    /** The painted box, with its glow, against the letters' width and size. */
    private static final double WIDER = 1.14;

    private static final double HIGHER = 1.25;

    private final Text text;
    private final int colour;
    private final double size;
    private @Nullable CachedLayer layer;

    /** What the layer says. */
    private String painted = "";

    public NeonText(Text text, int colour) {
        this(text, colour, 176);
    }

    /** It is sharp up to this size of text. */
    public NeonText(Text text, int colour, double size) {
        this.text = text;
        this.colour = colour;
        this.size = size;
    }

    /** As large as fits a box about this point, glow included. */
    public void draw(Canvas canvas, double x, double y, double width, double height) {
        double scale = Math.min(width / WIDER / canvas.textWidth(canvas.words(text), size), height / HIGHER / size);
        draw(canvas.push().translate(x, y).scale(scale, scale));
        canvas.pop();
    }

    /** At its own size, about the origin. */
    public void draw(Canvas canvas) {
        String words = canvas.words(text);
        if (layer == null || !words.equals(painted)) {
            painted = words;
            layer = new CachedLayer("neon " + words + colour, false, blank -> paint(blank, words));
        }
        double wide = WIDER * canvas.textWidth(words, size);
        canvas.layer(layer, -wide / 2, -HIGHER * size / 2, wide, HIGHER * size);
    }

    private void paint(Canvas canvas, String words) {
        double x = canvas.width() / 2;
        double y = canvas.height() / 2 - size * 0.03;
        double halfWidth = canvas.textWidth(words, size) / 2;
        for (int i = -3; i <= 3; i++) {
            canvas.glow(x + halfWidth * i / 4.2, y, halfWidth * 0.42, size * 0.62, Colour.fade(colour, 0.3));
        }
        for (int depth = 10; depth > 0; depth--) {
            canvas.sign(
                    words, x, y + size * 0.007 * depth, size, Align.CENTRE, Colour.lit(colour, 0.55 - 0.03 * depth));
        }
        for (int turn = 0; turn < 12; turn++) {
            double rim = size * 0.014;
            canvas.sign(
                    words,
                    x + rim * Math.cos(turn * Math.PI / 6),
                    y + rim * Math.sin(turn * Math.PI / 6),
                    size,
                    Align.CENTRE,
                    colour);
        }
        // Each band of the face is a shade nearer the colour than the one above it.
        int bands = 24;
        for (int band = 0; band < bands; band++) {
            canvas.push()
                    .clip(
                            0,
                            y + size * (0.8 * band / bands - 0.4),
                            canvas.width(),
                            band == bands - 1 ? size : size * 0.8 / bands);
            canvas.sign(words, x, y, size, Align.CENTRE, Colour.mix(Colour.WHITE, colour, 1.1 * band / bands - 0.3));
            canvas.pop();
        }
    }
}
