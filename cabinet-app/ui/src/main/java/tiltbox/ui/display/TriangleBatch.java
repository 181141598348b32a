package tiltbox.ui.display;

import static org.lwjgl.opengles.GLES30.GL_ARRAY_BUFFER;
import static org.lwjgl.opengles.GLES30.GL_BLEND;
import static org.lwjgl.opengles.GLES30.GL_FLOAT;
import static org.lwjgl.opengles.GLES30.GL_ONE;
import static org.lwjgl.opengles.GLES30.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengles.GLES30.GL_SCISSOR_TEST;
import static org.lwjgl.opengles.GLES30.GL_STREAM_DRAW;
import static org.lwjgl.opengles.GLES30.GL_TEXTURE_2D;
import static org.lwjgl.opengles.GLES30.GL_TRIANGLES;
import static org.lwjgl.opengles.GLES30.GL_UNSIGNED_BYTE;

import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.Map;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/** Gathers triangles, and hands them to the driver in one call whenever the way of drawing them changes. */
final class TriangleBatch {
    private static final int WORDS = 6;
    private static final int CAPACITY = 3 * 2048 * WORDS;

    private final int[] corners = new int[CAPACITY];
    private final IntBuffer upload = BufferUtils.createIntBuffer(CAPACITY);
    private final Map<Shader, Integer> programs = new EnumMap<>(Shader.class);
    private int used;
    private boolean submitting = true;

    private Shader shader = Shader.FLAT;
    private int texture;
    private int rgba;
    private double acrossPerPixel;
    private double upPerPixel;

    /** How much of the batch, from its start, is opaque. */
    private int opaque;

    TriangleBatch() {
        Gl.BIND_VERTEX_ARRAY.call(Gl.GEN_VERTEX_ARRAYS.generate());
        Gl.BIND_BUFFER.call(GL_ARRAY_BUFFER, Gl.GEN_BUFFERS.generate());
        attribute(0, 2, GL_FLOAT, 0);
        attribute(1, 3, GL_FLOAT, 8);
        attribute(2, 4, GL_UNSIGNED_BYTE, 20);
        Gl.BLEND_FUNC.call(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    private static void attribute(int index, int size, int type, long offset) {
        Gl.ENABLE_VERTEX_ATTRIB_ARRAY.call(index);
        JNI.callPV(index, size, type, type != GL_FLOAT, 4 * WORDS, offset, Gl.VERTEX_ATTRIB_POINTER.address());
    }

    /** What follows goes to this target, within the pen's clip. */
    void aim(RenderTarget target, DrawState pen) {
        flush();
        acrossPerPixel = 2.0 / target.width();
        upPerPixel = -2.0 / target.height();
        (pen.clipped ? Gl.ENABLE : Gl.DISABLE).call(GL_SCISSOR_TEST);
        Gl.SCISSOR.call(
                (int) pen.clipLeft, target.height() - (int) pen.clipBottom, (int) (pen.clipRight - pen.clipLeft), (int)
                        (pen.clipBottom - pen.clipTop));
    }

    /** Sets how the next corners are drawn. Light is added to what lies under it, and covers none of it. */
    void ink(Shader next, int colour, double opacity, boolean light) {
        if (next != shader) {
            flush();
            shader = next;
        }
        int alpha = (int) ((colour >>> 24) * opacity + 0.5);
        rgba = Colour.premultiplied(colour, alpha) | (light ? 0 : alpha << 24);
    }

    void texture(int next) {
        if (next != texture) {
            flush();
            texture = next;
        }
    }

    void shade(Gradient shading) {
        flush();
        int program = use(Shader.SHADED);
        JNI.callPV(Gl.uniform(program, "shading"), 4, shading.address(), Gl.UNIFORM_4FV.address());
    }

    void stencil(StencilStep part) {
        flush();
        part.apply();
    }

    /** Adds a corner that is so many pixels inside each of two edges. */
    void edged(double x, double y, double insideOne, double insideOther) {
        add(x, y, insideOne, insideOther, 0);
    }

    /** Adds a corner at a pixel. The last three numbers are the shader's. */
    void add(double x, double y, double u, double v, double w) {
        if (used == CAPACITY) {
            flush();
        }
        int at = used;
        if (opaque == at && rgba >>> 24 == 255) {
            opaque += WORDS;
        }
        corners[at] = Float.floatToRawIntBits((float) (x * acrossPerPixel - 1));
        corners[at + 1] = Float.floatToRawIntBits((float) (y * upPerPixel + 1));
        corners[at + 2] = Float.floatToRawIntBits((float) u);
        corners[at + 3] = Float.floatToRawIntBits((float) v);
        corners[at + 4] = Float.floatToRawIntBits((float) w);
        corners[at + 5] = rgba;
        used = at + WORDS;
    }

    /** While this is off, finished batches are thrown away. */
    void submit(boolean on) {
        submitting = on;
    }

    void flush() {
        if (used > 0 && submitting) {
            draw();
        }
        discard();
    }

    void discard() {
        used = opaque = 0;
    }

    private void draw() {
        use(shader);
        Gl.BIND_TEXTURE.call(GL_TEXTURE_2D, texture);
        upload.put(0, corners, 0, used);
        JNI.callPPV(
                GL_ARRAY_BUFFER, 4L * used, MemoryUtil.memAddress(upload), GL_STREAM_DRAW, Gl.BUFFER_DATA.address());
        // A page begins with its background, which is spared the blending.
        int covering = shader.covers() ? opaque / WORDS / 3 * 3 : 0;
        drawRange(Gl.DISABLE, 0, covering);
        drawRange(Gl.ENABLE, covering, used / WORDS);
    }

    private static void drawRange(Gl blending, int from, int to) {
        if (to > from) {
            blending.call(GL_BLEND);
            Gl.DRAW_ARRAYS.call(GL_TRIANGLES, from, to - from);
        }
    }

    private int use(Shader wanted) {
        int program = programs.computeIfAbsent(wanted, Shader::compile);
        Gl.USE_PROGRAM.call(program);
        return program;
    }
}
