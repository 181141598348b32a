package tiltbox.ui.display;

/** Lays down what needs no outline: hard-edged rectangles, and soft spots. In the pen's units. */
final class Brush {
    /** A spot of fewer pixels than this is a square, and any other an octagon. */
    private static final double SMALL_SPOT = 600;

    private static final double TAN_22_5 = Math.sqrt(2) - 1;
    private static final double[] SQUARE = {-1, -1, 1, -1, -1, 1, 1, 1};
    /** Pairs of corners, from the top down. */
    private static final double[] OCTAGON = {
        -TAN_22_5, -1, TAN_22_5, -1, -1, -TAN_22_5, 1, -TAN_22_5, -1, TAN_22_5, 1, TAN_22_5, -TAN_22_5, 1, TAN_22_5, 1
    };
    /** By a spot's strongest channel, the share of its radius beyond which it changes no pixel by a whole level. */
    private static final double[] VISIBLE = new double[256];

    static {
        for (int strength = 1; strength < VISIBLE.length; strength++) {
            VISIBLE[strength] = Math.sqrt(1 - Math.cbrt(1.0 / strength));
        }
    }

    private final Renderer renderer;
    private final TriangleQueue triangles;
    private final CornerStore corners;
    private final PixelBox box = new PixelBox();

    Brush(Renderer renderer) {
        this.renderer = renderer;
        triangles = renderer.triangles();
        corners = triangles.corners();
    }

    void rectangle(double x, double y, double wide, double high, int topLeft, int topRight, int left, int right) {
        DrawState pen = renderer.pen();
        int a0 = renderer.tint(topLeft);
        int a1 = topRight == topLeft ? a0 : renderer.tint(topRight);
        int b0 = renderer.tint(left);
        int b1 = right == left ? b0 : renderer.tint(right);
        pen.bound(x, y, wide, high, box);
        boolean opaque = Colour.isOpaque(a0 & a1 & b0 & b1);
        if (renderer.begin(opaque ? Shader.SOLID : Shader.FLAT, 0, box, Math.abs(wide * high * pen.determinant()))) {
            triangles.rectangle(
                    opaque,
                    flat(pen, x, y, a0),
                    flat(pen, x + wide, y, a1),
                    flat(pen, x, y + high, b0),
                    flat(pen, x + wide, y + high, b1));
        }
    }

    void willCover(double x, double y, double wide, double high) {
        renderer.pen().bound(x, y, wide, high, box);
        triangles.willCover(box.confine(renderer.pen().clip));
    }

    private int flat(DrawState pen, double x, double y, int tint) {
        return corners.flat(pen.pixelX(x, y), pen.pixelY(x, y), tint);
    }

    /** Light is added to what lies under it, and covers none of it. */
    void spot(double x, double y, double radiusX, double radiusY, int colour, boolean light) {
        DrawState pen = renderer.pen();
        int tint =
                light ? Colour.premultiplied(colour, pen.opacity * (1 - pen.veiled)) & 0xFFFFFF : renderer.tint(colour);
        double reach = VISIBLE[Colour.strongest(tint)];
        pen.bound(x - reach * radiusX, y - reach * radiusY, 2 * reach * radiusX, 2 * reach * radiusY, box);
        if (tint == 0 || !renderer.begin(Shader.SMOOTH, 0, box, box.area())) {
            return;
        }
        double[] outline = box.area() < SMALL_SPOT ? SQUARE : OCTAGON;
        for (int i = 0; i < outline.length; i += 2) {
            double u = reach * outline[i];
            double v = reach * outline[i + 1];
            double atX = x + u * radiusX;
            double atY = y + v * radiusY;
            int corner = corners.add(pen.pixelX(atX, atY), pen.pixelY(atX, atY), u, v, 1, 1, tint, 0);
            if (i >= 4) {
                triangles.triangle(corner - 2, corner - 1, corner);
            }
        }
    }
}
