package tiltbox.ui.display;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.text.Language;
import tiltbox.hal.text.Text;

/**
 * What every screen draws on. It is {@link #HEIGHT} units high whatever the monitor, with y downwards, and from 562 to
 * 2,400 wide once {@link #letterbox} has been called. No call allocates.
 *
 * <p>Text and layers read a texture, so their pixels cost about four times those of shapes, gradients and glows. A
 * change between one sort and another costs a draw call only where the two overlap.
 */
public final class Canvas {
    public static final double HEIGHT = 1000;

    /** The smallest text that a player can read from the controls: 3 % of the screen's height. */
    public static final double SMALL_TEXT = 30;

    /** Text of a size from this up to {@link #SMALL_TEXT} keeps that height, and only its letters are narrower. */
    public static final double NARROWEST_TEXT = 23;

    // The widths that screens are composed for: from 9:16 to 4:5 in portrait, and from 5:4 to 24:10 in landscape.
    private static final double NARROWEST = 562;
    private static final double WIDEST_PORTRAIT = 800;
    private static final double NARROWEST_LANDSCAPE = 1250;
    private static final double WIDEST = 2400;

    /** Beyond this a {@link #panorama} would look another size than in play. */
    private static final double MOST_ENLARGED = 1.15;

    /** What the widths of words may add up to beyond that of their line. */
    private static final double ROUNDING = 1e-6;

    private final Renderer renderer;
    private final TextRenderer lettering;
    private final Shape shape;
    private final Brush brush;
    private final Mesh mesh;
    private final TextLine line = new TextLine();
    private Language language = Language.ENGLISH;
    private @Nullable Language imposed;

    Canvas(Renderer renderer, TextRenderer lettering) {
        this.renderer = renderer;
        this.lettering = lettering;
        shape = new Shape(renderer);
        brush = new Brush(renderer);
        mesh = new Mesh(renderer);
    }

    /** Of the screen, or of the layer or inset being drawn. */
    public double width() {
        return renderer.pen().width;
    }

    public double height() {
        return renderer.pen().height;
    }

    public boolean portrait() {
        return width() < height();
    }

    /**
     * A screen calls this first. On a monitor of a shape that nothing is composed for, the rest of the frame is drawn in
     * the nearest shape that is, between black bars.
     */
    public void letterbox() {
        double composed = portrait()
                ? Math.clamp(width(), NARROWEST, WIDEST_PORTRAIT)
                : Math.clamp(width(), NARROWEST_LANDSCAPE, WIDEST);
        if (composed != width()) {
            renderer.letterbox(composed);
        }
    }

    /** Saves the transform, clip, veil and opacity until the matching {@link #pop}. */
    public Canvas push() {
        renderer.push();
        return this;
    }

    public void pop() {
        renderer.pop();
    }

    /** How many pushes are open, for {@link #popTo} after a painter has failed halfway. */
    public int depth() {
        return renderer.depth();
    }

    public void popTo(int depth) {
        mesh.begin();
        while (renderer.depth() > depth) {
            renderer.pop();
        }
    }

    public Canvas translate(double x, double y) {
        renderer.pen().translate(x, y);
        return this;
    }

    public Canvas scale(double x, double y) {
        renderer.pen().scale(x, y);
        return this;
    }

    /** Clockwise, in radians. */
    public Canvas rotate(double angle) {
        renderer.pen().rotate(Math.cos(angle), Math.sin(angle));
        return this;
    }

    public Canvas fade(double share) {
        renderer.pen().opacity *= Math.clamp(share, 0, 1);
        return this;
    }

    /** Draws what follows as if under a veil of this colour, at no cost in pixels. At a share of 1 nothing shows through. */
    public Canvas veil(int colour, double share) {
        DrawState pen = renderer.pen();
        double added = (1 - pen.veiled) * Math.clamp(share, 0, 1);
        if (added > 0) {
            pen.veiled += added;
            pen.veil = Colour.mix(pen.veil, colour, added / pen.veiled) & ~Colour.BLACK;
        }
        return this;
    }

    /** Confines drawing to an upright rectangle. */
    public Canvas clip(double x, double y, double width, double height) {
        renderer.pen().clip(x, y, width, height);
        return this;
    }

    /** Promises that what follows will cover this upright rectangle, so that what lies under it need not be drawn. */
    public void willCover(double x, double y, double width, double height) {
        brush.willCover(x, y, width, height);
    }

    /** Makes this rectangle stand for the whole screen, as for a preview. All text in it is scenery. */
    public Canvas inset(double x, double y, double width, double height) {
        clip(x, y, width, height).translate(x, y).scale(height / HEIGHT, height / HEIGHT);
        renderer.pen().width = width * HEIGHT / height;
        renderer.pen().height = HEIGHT;
        renderer.pen().scenery = true;
        renderer.pen().resolution *= height / HEIGHT;
        return this;
    }

    /** Begins a shape. */
    public Shape shape() {
        return shape.begin();
    }

    /** Begins many triangles, for a third of what {@link #corner} would cost. */
    public Mesh mesh() {
        return mesh.begin();
    }

    /** Draws a layer, whose painter sees a canvas of this width and height. Beyond 4,096 pixels a side it blurs. */
    public void layer(CachedLayer layer, double x, double y, double width, double height) {
        if (!renderer.layoutOnly()) {
            Texture painted = renderer.painted(layer, language, width, height, this);
            renderer.painting(painted, layer.opaque(), x, y, width, height);
        }
    }

    /**
     * Draws an opaque layer across the canvas, at least so high above its foot. An inset that is a little wider than the
     * screen for its height enlarges the screen's own painting, and so needs no memory of its own.
     */
    public void panorama(CachedLayer layer, double foot, double height) {
        double enlarged = width() / renderer.screenWidth();
        if (enlarged < 1 || enlarged > MOST_ENLARGED) {
            layer(layer, 0, foot - height, width(), height);
        } else {
            push().translate(0, foot).scale(enlarged, enlarged);
            renderer.pen().resolution = renderer.screenPixelsPerUnit();
            layer(layer, 0, -height, renderer.screenWidth(), height);
            pop();
        }
    }

    /**
     * Draws a part of a sheet, where it would lie if the whole were drawn from the origin. Parts of one sheet share their
     * draw calls.
     */
    public void part(Sheet sheet, double left, double top, double width, double height) {
        if (!renderer.layoutOnly()) {
            Texture painted = renderer.painted(sheet.layer(), language, sheet.width(), sheet.height(), this);
            renderer.draw(renderer.picture(painted, sheet.layer().opaque())
                    .at(renderer.pen(), left, top, width, height)
                    .showing(
                            left / sheet.width(),
                            1 - top / sheet.height(),
                            (left + width) / sheet.width(),
                            1 - (top + height) / sheet.height()));
        }
    }

    /** Draws nothing until all of the picture has reached the driver. */
    public void picture(UploadedPicture picture, double x, double y, double width, double height) {
        picture.draw(renderer, x, y, width, height);
    }

    /** From one of a tube's lines to the next, in the screen's units; 0 on any other monitor. */
    public double linePitch() {
        return renderer.lineHeight();
    }

    /** How many of the screen's pixels a length covers, before any transform. */
    public int pixels(double length) {
        return renderer.pixels(length, renderer.screenPixelsPerUnit());
    }

    /** A rectangle with hard edges, shaded from top to bottom. */
    public void gradient(double x, double y, double width, double height, int top, int bottom) {
        brush.rectangle(x, y, width, height, top, top, bottom, bottom);
    }

    /** The same, shaded between a colour at each corner. */
    public void gradient(
            double x,
            double y,
            double width,
            double height,
            int topLeft,
            int topRight,
            int bottomLeft,
            int bottomRight) {
        brush.rectangle(x, y, width, height, topLeft, topRight, bottomLeft, bottomRight);
    }

    /** Each three corners make a triangle with hard edges, shaded between their colours. */
    public Canvas corner(double x, double y, int colour) {
        mesh.corner(x, y, colour);
        return this;
    }

    /** A round spot of light, added to what is there, that fades to nothing at its radius. */
    public void glow(double x, double y, double radius, int colour) {
        glow(x, y, radius, radius, colour);
    }

    public void glow(double x, double y, double radiusX, double radiusY, int colour) {
        brush.spot(x, y, radiusX, radiusY, colour, true);
    }

    /** As soft as a glow, but it covers what is there: smoke, cloud, a shadow. */
    public void haze(double x, double y, double radiusX, double radiusY, int colour) {
        brush.spot(x, y, radiusX, radiusY, colour, false);
    }

    /** An empty line to build text in. There is only one, so draw it before asking again. */
    public TextLine line() {
        return line.begin(language);
    }

    /** The language of what is drawn from now on. */
    public void speak(Language spoken) {
        language = imposed == null ? spoken : imposed;
    }

    /** Frees the layers that were painted in any other. Call it before the frame has drawn one. */
    public void keepLayersIn(List<Language> languages) {
        renderer.keepLayersIn(languages);
    }

    public Language language() {
        return language;
    }

    /** A frame begins in English. With a language given, all of it is in that one, whatever its screens ask for. */
    void beginFrame(@Nullable Language throughout) {
        imposed = throughout;
        mesh.begin();
        speak(Language.ENGLISH);
    }

    /** A message that takes no values. Allocates nothing. */
    public String words(String key) {
        return language.words(key);
    }

    /** Allocates only the first time that it is given this very text. */
    public String words(Text text) {
        return text.in(language);
    }

    /** Text that must be read, with the middle of its capitals at y. Returns its width. */
    public double text(CharSequence text, double x, double y, double size, Align align, int colour) {
        return text(text, x, y, size, align, colour, 0);
    }

    /** Text in a soft halo: a glow if that is bright, or a shadow if it is dark. */
    public double text(CharSequence text, double x, double y, double size, Align align, int colour, int halo) {
        boolean narrowed = size >= NARROWEST_TEXT && size < SMALL_TEXT;
        if (narrowed) {
            push().translate(0, y).scale(1, SMALL_TEXT / size).translate(0, -y);
        }
        if (halo != 0) {
            lettering.drawHalo(text, align.leftEdge(x, textWidth(text, size)), y, size, halo);
        }
        double width = textWidth(text, size);
        lettering.draw(text, align.leftEdge(x, width), y, size, colour, true);
        lettering.note(text, align.leftEdge(x, width), y, width, size);
        if (narrowed) {
            pop();
        }
        return width;
    }

    /** Text that is scenery: it may be small, pass behind things or leave the screen. */
    public double sign(CharSequence text, double x, double y, double size, Align align, int colour) {
        double width = lettering.width(text, size);
        lettering.draw(text, align.leftEdge(x, width), y, size, colour, false);
        return width;
    }

    /**
     * Text broken into lines no wider than this, the first at y. If it needs more lines than are allowed its letters
     * are made smaller and then narrower, and if that is not enough it ends in an ellipsis. Returns the number of
     * lines. It uses {@link #line}.
     */
    public int paragraph(
            String text, double x, double y, double width, double size, Align align, int colour, int mostLines) {
        double fitted = size;
        if (!fitsIn(text, width, size, mostLines) && fitsIn(text, width, NARROWEST_TEXT, mostLines)) {
            do {
                fitted = Math.max(NARROWEST_TEXT, fitted - 1);
            } while (!fitsIn(text, width, fitted, mostLines));
        }
        int lines = 0;
        for (int from = 0; from < text.length() && lines < mostLines; lines++) {
            boolean last = lines == mostLines - 1;
            int to = lineEnd(text, from, fitted, width);
            if (last && to < text.length()) {
                to = lineEnd(text, from, fitted, width - fitted);
            }
            line().add(text, from, to).add(last && to < text.length() ? "…" : "");
            text(line, x, y + lines * size * 1.2, fitted, align, colour);
            from = nextLine(text, to);
        }
        return lines;
    }

    private boolean fitsIn(String text, double width, double size, int mostLines) {
        int from = 0;
        for (int lines = 0; lines < mostLines && from < text.length(); lines++) {
            from = nextLine(text, lineEnd(text, from, size, width));
        }
        return from >= text.length();
    }

    /** How many lines {@link #paragraph} would need. It uses {@link #line}. */
    public int lines(String text, double width, double size) {
        int lines = 0;
        for (int from = 0; from < text.length(); lines++) {
            from = nextLine(text, lineEnd(text, from, size, width));
        }
        return lines;
    }

    private static int nextLine(String text, int end) {
        return end < text.length() && text.charAt(end) == ' ' ? end + 1 : end;
    }

    /** Where the words that fit end; in the middle of a word only if it alone is too wide. */
    private int lineEnd(String text, int from, double size, double width) {
        int fits = from;
        double used = 0;
        while (fits < text.length()) {
            int to = LineBreaks.next(text, fits);
            used += textWidth(line().add(text, fits, to), size);
            if (used > width + ROUNDING) {
                break;
            }
            fits = to;
        }
        if (fits == from) {
            do {
                fits++;
            } while (fits < text.length() && textWidth(line().add(text, from, fits + 1), size) <= width);
            while (fits > from + 1 && fits < text.length() && !LineBreaks.tolerable(text, fits)) {
                fits--;
            }
        }
        return fits;
    }

    public double textWidth(CharSequence text, double size) {
        return lettering.width(text, size);
    }

    /** The largest size, up to this one, at which the text fits the width. See {@link #NARROWEST_TEXT}. */
    public double fit(CharSequence text, double size, double width) {
        double natural = textWidth(text, size);
        return natural <= width ? size : Math.floor(size * width / natural);
    }
}
