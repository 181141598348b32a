package tiltbox.ui.display;

import static org.lwjgl.opengles.GLES30.GL_RED;
import static org.lwjgl.opengles.GLES30.GL_TEXTURE_2D;
import static org.lwjgl.opengles.GLES30.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengles.GLES30.GL_UNSIGNED_BYTE;
import static org.lwjgl.stb.STBTruetype.stbtt_FindGlyphIndex;
import static org.lwjgl.stb.STBTruetype.stbtt_FreeSDF;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointHMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointSDF;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;
import static org.lwjgl.stb.STBTruetype.stbtt_ScaleForMappingEmToPixels;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * The cabinet's one typeface. Each letter is kept in a texture as the distance from its edge, so that one copy serves
 * every size and every halo, and text that grows costs no more than text that stands still.
 */
final class Typeface {
    /** A letter's step to the next and its box about its origin, in shares of the text's size with y downwards, and its place in the texture. */
    record Glyph(
            double advance,
            double left,
            double top,
            double width,
            double height,
            double u0,
            double v0,
            double u1,
            double v1) {}

    /** The height of the capitals, as a share of the text's size. */
    static final double CAPITALS = 0.65;

    /** How far distances are known on each side of an edge, as a share of the text's size. */
    static final double SPREAD = 0.125;

    private static final int SIZE = 80;

    /** One of the texture's pixels, as a share of the text's size. */
    static final double PIXEL = 1.0 / SIZE;

    private static final int PADDING = (int) (SIZE * SPREAD);
    private static final int WIDTH = 2048;
    private static final int HEIGHT = 1024;

    private final TriangleBatch triangles;
    private final ByteBuffer file = read(); // stb reads it for as long as the font lives
    private final STBTTFontinfo font = STBTTFontinfo.create();
    private final float perUnit;
    private final int texture = Texture.plain(WIDTH, HEIGHT).name();

    /** By the letter's code, up to the highest that has been asked for. */
    private @Nullable Glyph[] glyphs = new Glyph[256];

    private int shelfX;
    private int shelfY;
    private int nextShelfY;

    Typeface(TriangleBatch triangles) {
        this.triangles = triangles;
        stbtt_InitFont(font, file);
        perUnit = stbtt_ScaleForMappingEmToPixels(font, 1);
        Gl.PIXEL_STORE_I.call(GL_UNPACK_ALIGNMENT, 1);
    }

    private static ByteBuffer read() {
        try (InputStream in = Objects.requireNonNull(Typeface.class.getResourceAsStream("/fonts/Play-Bold.ttf"))) {
            byte[] bytes = in.readAllBytes();
            return BufferUtils.createByteBuffer(bytes.length).put(bytes).flip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int texture() {
        return texture;
    }

    /** A letter that the typeface lacks is drawn as its empty box. */
    Glyph glyph(char letter) {
        if (letter >= glyphs.length) {
            glyphs = Arrays.copyOf(glyphs, 2 * Integer.highestOneBit(letter));
        }
        Glyph glyph = glyphs[letter];
        if (glyph == null) {
            glyph = letter == 0 || stbtt_FindGlyphIndex(font, letter) != 0 ? cut(letter) : glyph((char) 0);
            glyphs[letter] = glyph;
        }
        return glyph;
    }

    private Glyph cut(char letter) {
        int[] advance = {0};
        int[] wide = {0};
        int[] high = {0};
        int[] left = {0};
        int[] top = {0};
        stbtt_GetCodepointHMetrics(font, letter, advance, null);
        ByteBuffer distances = stbtt_GetCodepointSDF(
                font, SIZE * perUnit, letter, PADDING, (byte) 128, 127.5f / PADDING, wide, high, left, top);
        if (distances == null) {
            return new Glyph(advance[0] * perUnit, 0, 0, 0, 0, 0, 0, 0, 0);
        }
        makeRoom(wide[0], high[0]);
        Gl.BIND_TEXTURE.call(GL_TEXTURE_2D, texture);
        long pixels = MemoryUtil.memAddress(distances);
        long upload = Gl.TEX_SUB_IMAGE_2D.address();
        JNI.callPV(GL_TEXTURE_2D, 0, shelfX, shelfY, wide[0], high[0], GL_RED, GL_UNSIGNED_BYTE, pixels, upload);
        stbtt_FreeSDF(distances);
        int x = shelfX;
        shelfX += wide[0];
        // From the middle of its first pixel to the middle of its last, so that no neighbour shows.
        return new Glyph(
                advance[0] * perUnit,
                (left[0] + 0.5) / SIZE,
                (top[0] + 0.5) / SIZE,
                (wide[0] - 1.0) / SIZE,
                (high[0] - 1.0) / SIZE,
                (x + 0.5) / WIDTH,
                (shelfY + 0.5) / HEIGHT,
                (shelfX - 0.5) / WIDTH,
                (shelfY + high[0] - 0.5) / HEIGHT);
    }

    /** The texture holds about 300 letters. When it is full they are all forgotten. */
    private void makeRoom(int wide, int high) {
        if (shelfX + wide > WIDTH) {
            shelfX = 0;
            shelfY = nextShelfY;
        }
        if (shelfY + high > HEIGHT) {
            triangles.flush();
            Arrays.fill(glyphs, null);
            shelfX = shelfY = nextShelfY = 0;
        }
        nextShelfY = Math.max(nextShelfY, shelfY + high);
    }
}
