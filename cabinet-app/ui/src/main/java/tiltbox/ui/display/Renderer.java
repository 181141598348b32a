package tiltbox.ui.display;

import static org.lwjgl.opengles.GLES30.GL_COLOR_BUFFER_BIT;

import java.util.Arrays;
import java.util.List;
import tiltbox.hal.text.Language;

/** Sends what is drawn, under a stack of pens, to the screen or to the layer being painted. */
final class Renderer {
    private static final int DEEPEST = 32;
    private static final int LARGEST_TEXTURE = 4096;

    private final TriangleQueue triangles = new TriangleQueue();
    private final SharpText sharpText = new SharpText(triangles);
    private final Quad quad = new Quad();
    private final PixelBox covered = new PixelBox();
    private final DrawState[] pens = new DrawState[DEEPEST];
    private final LayerCache layers = new LayerCache();
    private RenderTarget target = RenderTarget.window(1, 1);
    private ScanLines screenLines = ScanLines.FINE;
    private int depth;
    private boolean layoutOnly;
    private boolean inLayer;
    private double screenPixelsPerUnit = 1;
    private double screenWidth = 1;
    private double drawnShare = 1;

    Renderer() {
        Arrays.setAll(pens, _ -> new DrawState());
    }

    /** Clears the target and lays the canvas over it, turned clockwise by so many quarter turns. */
    void begin(RenderTarget screen, int quarterTurns, ScanLines lines) {
        screenLines = lines;
        depth = 0;
        open(screen);

        DrawState pen = pens[0];
        boolean sideways = quarterTurns % 2 != 0;
        double wide = sideways ? screen.fullHeight() : screen.fullWidth();
        double high = sideways ? screen.fullWidth() : screen.fullHeight();
        drawnShare = (double) screen.height() / screen.fullHeight();
        pen.translate(screen.width() / 2.0, screen.height() / 2.0);
        pen.scale((double) screen.width() / screen.fullWidth(), drawnShare);
        for (int turn = 0; turn < quarterTurns; turn++) {
            pen.rotate(0, 1);
        }
        pen.translate(-wide / 2, -high / 2);
        screenPixelsPerUnit = high / Canvas.HEIGHT;
        pen.scale(screenPixelsPerUnit, screenPixelsPerUnit);
        pen.resolution = screenPixelsPerUnit;
        screenWidth = wide / screenPixelsPerUnit;
        pen.width = screenWidth;
        pen.height = Canvas.HEIGHT;
    }

    /** Narrows or shortens the canvas, about its middle, until it is this wide for its usual height. */
    void letterbox(double width) {
        DrawState pen = pen();
        double shrink = Math.min(1, pen.width / width);
        pen.translate((pen.width - shrink * width) / 2, (1 - shrink) * pen.height / 2);
        pen.scale(shrink, shrink);
        screenWidth = width;
        pen.width = width;
        pen.resolution *= shrink;
        screenPixelsPerUnit *= shrink;
        pen.clip(0, 0, width, pen.height);
    }

    private void open(RenderTarget next) {
        target = next;
        next.bind();
        pen().reset(next);
        triangles.aim(next);
        Gl.CLEAR.call(GL_COLOR_BUFFER_BIT);
    }

    /** Sends the last of what is drawn on the present target. */
    void end() {
        triangles.flush();
    }

    /** Sends every letter that is waiting, since their texture is about to change. */
    void flushLetters() {
        if (!inLayer) {
            sharpText.release(target);
        }
        triangles.flush();
    }

    /** While this is on, no letter is cut and no layer is painted. */
    void layoutOnly(boolean on) {
        layoutOnly = on;
    }

    boolean layoutOnly() {
        return layoutOnly;
    }

    TriangleQueue triangles() {
        return triangles;
    }

    /** Those of the present target. A layer may be moved, so it has none. */
    ScanLines lines() {
        return screenLines;
    }

    /** A tube's line, in units of the screen. */
    double lineHeight() {
        return screenLines.down() / (drawnShare * screenPixelsPerUnit);
    }

    DrawState pen() {
        return pens[depth];
    }

    int depth() {
        return depth;
    }

    void push() {
        pens[depth + 1].copy(pens[depth]);
        depth++;
    }

    void pop() {
        depth--;
    }

    SharpText sharpText() {
        return sharpText;
    }

    double screenWidth() {
        return screenWidth;
    }

    double screenPixelsPerUnit() {
        return screenPixelsPerUnit;
    }

    /** The colour as a corner carries it, with the pen's veil and opacity. */
    int tint(int colour) {
        DrawState pen = pen();
        int seen = pen.veiled == 0 ? colour : Colour.mix(colour, (colour & Colour.BLACK) | pen.veil, pen.veiled);
        return Colour.premultiplied(seen, pen.opacity);
    }

    /** Begins a figure that lies in this box and covers about so many pixels, unless none of it would be seen. */
    boolean begin(Shader shader, int texture, PixelBox box, double pixels) {
        if (!inLayer && sharpText.finer() > 1) {
            sharpText.yieldTo(covered.set(box).confine(pen().clip), pixels);
        }
        return triangles.begin(shader, texture, box, pixels, pen().clip);
    }

    void draw(Quad textured) {
        if (begin(textured.shader, textured.texture, textured.box, textured.area())) {
            textured.addTo(triangles);
        }
    }

    /** The quad to fill in for a picture. */
    Quad picture(Texture picture, boolean opaque) {
        DrawState pen = pen();
        double left = pen.opacity * (1 - pen.veiled);
        boolean covers = opaque && pen.opacity >= 1;
        Shader shader = covers
                ? left < 1 ? Shader.VEILED_PICTURE : Shader.OPAQUE_PICTURE
                : left < 1 ? Shader.FADED_PICTURE : Shader.PICTURE;
        quad.ink(shader, picture.name(), Colour.premultiplied(Colour.BLACK | pen.veil, pen.opacity - left), left);
        quad.opaque = covers;
        return quad;
    }

    /** Draws what was painted. An opaque picture at its own size is moved on to whole pixels, so that it stays sharp. */
    void painting(Texture picture, boolean opaque, double x, double y, double w, double h) {
        DrawState pen = pen();
        picture(picture, opaque);
        if (opaque && pen.keepsPixels(w, h, picture)) {
            double left = pen.snappedX(x);
            double top = pen.snappedY(y);
            double wide = pen.snappedX(x + w) - left;
            double high = pen.snappedY(y + h) - top;
            double across = Math.abs(pen.a + pen.b) * wide / picture.width();
            double down = Math.abs(pen.c + pen.d) * high / picture.height();
            draw(quad.at(pen, left, top, wide, high).showing(0, 1, across, 1 - down));
        } else {
            draw(quad.at(pen, x, y, w, h).showing(0, 1, 1, 0));
        }
    }

    /** The side of a texture that is to cover this length. */
    int pixels(double length, double pixelsPerUnit) {
        return Math.clamp(Math.round(length * pixelsPerUnit), 1, LARGEST_TEXTURE);
    }

    /** The layer's texture, painted first if there is none of this size. */
    Texture painted(CachedLayer layer, Language language, double w, double h, Canvas canvas) {
        // A backdrop is painted at the size at which it is shown, so that it is sharp and needs no filtering.
        double resolution = layer.opaque() ? pen().resolution : screenPixelsPerUnit;
        int wide = pixels(w, resolution);
        int high = pixels(h, resolution);
        Texture kept = layers.find(layer, language, wide, high);
        if (kept != null) {
            return kept;
        }
        flushLetters();
        RenderTarget outer = target;
        int outerDepth = depth;
        ScanLines outerLines = screenLines;
        screenLines = ScanLines.FINE;
        boolean outerInLayer = inLayer;
        inLayer = true;
        RenderTarget fresh = RenderTarget.of(layers.add(layer, language, wide, high));
        push();
        open(fresh);
        pen().scale(wide / w, high / h);
        pen().width = w;
        pen().height = h;
        pen().scenery = true;
        try {
            layer.painter().paint(canvas);
            end();
        } finally {
            depth = outerDepth;
            target = outer;
            screenLines = outerLines;
            outer.bind();
            triangles.aim(outer);
            inLayer = outerInLayer;
            fresh.finish();
        }
        return fresh.picture();
    }

    void keepLayersIn(List<Language> languages) {
        layers.keepOnly(languages);
    }
}
