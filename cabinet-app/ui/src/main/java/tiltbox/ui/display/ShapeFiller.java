package tiltbox.ui.display;

import java.util.Arrays;

/**
 * Cuts the inside of an outline into triangles: a body half a pixel smaller, and a fringe a pixel wide in which it fades
 * out. A convex body is drawn directly. Any other is first marked in the stencil buffer, and then painted there.
 */
final class ShapeFiller {
    /** Keeps the fringe of a very sharp corner from reaching far beyond it. */
    private static final double SHARPEST = 0.05;

    private final Outline outline;
    private final TriangleBatch triangles;

    /** For each point, the way to the fringe's outer edge. */
    private double[] outX = new double[1024];

    private double[] outY = new double[1024];

    ShapeFiller(Outline outline, TriangleBatch triangles) {
        this.outline = outline;
        this.triangles = triangles;
    }

    /** Unless {@code opaque}, contours that overlap must not be painted one over the other. */
    void fill(boolean opaque) {
        if (outX.length < outline.points()) {
            outX = Arrays.copyOf(outX, 2 * outline.points());
            outY = Arrays.copyOf(outY, 2 * outline.points());
        }
        boolean direct = opaque || outline.contours() == 1;
        for (int contour = 0; contour < outline.contours(); contour++) {
            direct &= survey(outline.start(contour), outline.end(contour) - 1);
        }
        if (direct) {
            bodies();
            fringes();
            return;
        }
        triangles.stencil(StencilStep.MARK);
        bodies();
        triangles.stencil(StencilStep.OUTSIDE);
        fringes();
        triangles.stencil(StencilStep.INSIDE);
        bodies();
        triangles.stencil(StencilStep.NONE);
    }

    /** Finds the way out at each point, and says whether the contour is convex. */
    private boolean survey(int first, int last) {
        if (last - first < 2) {
            return true;
        }
        double outwards = isClockwise(first, last) ? 0.5 : -0.5;
        double length = outline.distance(last, first);
        double inX = (outline.x(first) - outline.x(last)) / length;
        double inY = (outline.y(first) - outline.y(last)) / length;
        boolean convex = true;
        int reversals = 0;
        for (int point = first; point <= last; point++) {
            int next = point == last ? first : point + 1;
            length = outline.distance(point, next);
            double onX = (outline.x(next) - outline.x(point)) / length;
            double onY = (outline.y(next) - outline.y(point)) / length;
            double mitre = outwards / Math.max(SHARPEST, 1 + inX * onX + inY * onY);
            outX[point] = (inY + onY) * mitre;
            outY[point] = -(inX + onX) * mitre;
            convex &= outwards * (inX * onY - inY * onX) > -1e-6;
            // A pentagram always turns one way too, but doubles back more often. The slant is one that no edge has.
            reversals += (inX + 0.37 * inY > 0) == (onX + 0.37 * onY > 0) ? 0 : 1;
            inX = onX;
            inY = onY;
        }
        return convex && reversals <= 2;
    }

    private boolean isClockwise(int first, int last) {
        double area = 0;
        for (int point = first, before = last; point <= last; before = point++) {
            area += outline.x(before) * outline.y(point) - outline.x(point) * outline.y(before);
        }
        return area > 0;
    }

    /** Every contour is wound the same way, so that two which overlap do not cancel in the stencil. */
    private void bodies() {
        for (int contour = 0; contour < outline.contours(); contour++) {
            int first = outline.start(contour);
            int last = outline.end(contour) - 1;
            body(first, last, isClockwise(first, last));
        }
    }

    /** Halving gives a few large triangles and many small ones, which cost far less than a fan of slivers. */
    private void body(int from, int to, boolean clockwise) {
        if (to - from >= 2) {
            int middle = (from + to) >>> 1;
            inner(clockwise ? from : to);
            inner(middle);
            inner(clockwise ? to : from);
            body(from, middle, clockwise);
            body(middle, to, clockwise);
        }
    }

    private void fringes() {
        for (int contour = 0; contour < outline.contours(); contour++) {
            int first = outline.start(contour);
            int last = outline.end(contour) - 1;
            for (int point = first, before = last; point <= last && last - first >= 2; before = point++) {
                inner(before);
                outer(before);
                inner(point);
                outer(before);
                outer(point);
                inner(point);
            }
        }
    }

    private void inner(int point) {
        triangles.edged(outline.x(point) - outX[point], outline.y(point) - outY[point], 1, 1);
    }

    private void outer(int point) {
        triangles.edged(outline.x(point) + outX[point], outline.y(point) + outY[point], 0, 1);
    }
}
