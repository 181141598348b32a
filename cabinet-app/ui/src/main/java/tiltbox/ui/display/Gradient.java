package tiltbox.ui.display;

import java.nio.FloatBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** A gradient between two colours, as the numbers that {@link Shader#SHADED} reads. */
final class Gradient {
    /** A straight gradient is a distance too, measured along one axis from this many of its lengths away. */
    private static final double FAR = 1024;

    private final FloatBuffer numbers = BufferUtils.createFloatBuffer(16);
    private final Renderer renderer;

    Gradient(Renderer renderer) {
        this.renderer = renderer;
    }

    void linear(double x0, double y0, int from, double x1, double y1, int to) {
        double across = x1 - x0;
        double down = y1 - y0;
        double square = Math.max(1e-12, across * across + down * down);
        colours(from, to);
        axis(across / square, down / square, FAR - (x0 * across + y0 * down) / square, FAR);
        axis(0, 0, 0, 1);
    }

    void radial(double x, double y, double inner, int from, double outer, int to) {
        colours(from, to);
        axis(1, 0, -x, inner);
        axis(0, 1, -y, 1 / Math.max(1e-6, outer - inner));
    }

    long address() {
        return MemoryUtil.memAddress0(numbers);
    }

    private void colours(int from, int to) {
        numbers.clear();
        colour(from);
        colour(to);
    }

    private void colour(int colour) {
        float alpha = (colour >>> 24) / 255f;
        for (int shift = 16; shift >= 0; shift -= 8) {
            numbers.put((colour >> shift & 255) / 255f * alpha);
        }
        numbers.put(alpha);
    }

    /** Puts {@code perX x + perY y + offset} in terms of the pixel's place, which GL counts from the bottom left. */
    private void axis(double perX, double perY, double offset, double last) {
        DrawState pen = renderer.pen();
        double determinant = pen.a * pen.d - pen.b * pen.c;
        double perAcross = (perX * pen.d - perY * pen.b) / determinant;
        double perDown = (perY * pen.a - perX * pen.c) / determinant;
        double atCorner =
                offset - perAcross * pen.e + perDown * (renderer.target().height() - pen.f);
        numbers.put((float) perAcross)
                .put((float) -perDown)
                .put((float) atCorner)
                .put((float) last);
    }
}
