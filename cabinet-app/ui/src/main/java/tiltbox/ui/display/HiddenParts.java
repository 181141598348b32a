package tiltbox.ui.display;

import java.util.List;
import java.util.stream.Stream;

/**
 * Cuts out of a frame's large rectangles whatever a later, opaque one hides, so that those pixels are drawn once. Only
 * upright rectangles are cut, and only between pixels, which can leave no crack.
 */
final class HiddenParts {
    private static final int MOST_RECTANGLES = 256;
    private static final int MOST_PIECES = 48;
    /** Less of the target than this is not worth a cut. */
    private static final double SMALLEST = 0.001;
    /** A pixel whose middle is this near an edge may fall to either side of it. */
    private static final double UNSURE = 0.01;

    private static final class Rectangle {
        final PixelBox box = new PixelBox();
        /** The whole pixels that it hides. */
        final PixelBox hides = new PixelBox();
        /** Its corners, in the order of {@link TriangleQueue#strip}. */
        final int[] corners = new int[4];

        int batch;
        /** Where its two triangles are in that batch. */
        int at;
    }

    private final CornerStore corners;
    private final Rectangle[] rectangles =
            Stream.generate(Rectangle::new).limit(MOST_RECTANGLES).toArray(Rectangle[]::new);
    private final PixelBox[] pieces =
            Stream.generate(PixelBox::new).limit(MOST_PIECES).toArray(PixelBox[]::new);
    private final PixelBox hole = new PixelBox();
    private final PixelBox around = new PixelBox();
    private int noted;
    private int count;
    private double smallest;

    HiddenParts(CornerStore corners) {
        this.corners = corners;
    }

    void clear(PixelBox target) {
        noted = 0;
        smallest = SMALLEST * target.area();
    }

    /**
     * Takes note of a strip, if it is a large upright rectangle.
     *
     * @param seen no more of it than this is drawn
     */
    void note(int a0, int a1, int b0, int b1, boolean opaque, PixelBox seen, int batch, int at) {
        if (seen.area() < smallest || noted == MOST_RECTANGLES || !corners.areUpright(a0, a1, b0, b1)) {
            return;
        }
        Rectangle next = rectangles[noted++];
        PixelBox box = next.box.setAt(corners.x(a0), corners.y(a0)).include(corners.x(b1), corners.y(b1));
        if (opaque) {
            keepWholePixels(next.hides.set(box).confine(seen));
        } else {
            next.hides.setAt(0, 0);
        }
        next.corners[0] = a0;
        next.corners[1] = a1;
        next.corners[2] = b0;
        next.corners[3] = b1;
        next.batch = batch;
        next.at = at;
    }

    /** Takes note of a box that later figures will cover between them. */
    void hide(PixelBox covered) {
        if (noted < MOST_RECTANGLES) {
            Rectangle next = rectangles[noted++];
            next.box.setAt(0, 0);
            keepWholePixels(next.hides.set(covered));
        }
    }

    private static void keepWholePixels(PixelBox box) {
        box.grow(0.5 - UNSURE);
        box.set(Math.ceil(box.left), Math.ceil(box.top), Math.floor(box.right), Math.floor(box.bottom));
    }

    /** The last goes first, so that the triangles of the others stay where they were noted. */
    void cutOut(List<TriangleBatch> batches) {
        for (int i = noted - 2; i >= 0; i--) {
            Rectangle under = rectangles[i];
            pieces[0].set(under.box);
            count = 1;
            boolean cut = false;
            for (int over = i + 1; over < noted; over++) {
                PixelBox hides = rectangles[over].hides;
                if (isWorthCutting(under.box, hides)) {
                    cut |= subtract(hides);
                }
            }
            if (cut) {
                replace(under, batches.get(under.batch));
            }
        }
    }

    private boolean isWorthCutting(PixelBox piece, PixelBox hides) {
        return !hole.set(piece).confine(hides).isEmpty() && hole.area() >= Math.min(smallest, piece.area());
    }

    private boolean subtract(PixelBox hides) {
        boolean cut = false;
        for (int i = count - 1; i >= 0 && count + 3 <= MOST_PIECES; i--) {
            if (isWorthCutting(pieces[i], hides)) {
                around.set(pieces[i]);
                pieces[i].set(pieces[--count]);
                keep(around.left, around.top, around.right, hole.top);
                keep(around.left, hole.bottom, around.right, around.bottom);
                keep(around.left, hole.top, hole.left, hole.bottom);
                keep(hole.right, hole.top, around.right, hole.bottom);
                cut = true;
            }
        }
        return cut;
    }

    private void keep(double left, double top, double right, double bottom) {
        if (left < right && top < bottom) {
            pieces[count++].set(left, top, right, bottom);
        }
    }

    private void replace(Rectangle whole, TriangleBatch batch) {
        batch.resize(whole.at, TriangleBatch.STRIP, TriangleBatch.STRIP * count);
        for (int i = 0; i < count; i++) {
            PixelBox piece = pieces[i];
            batch.setStrip(
                    whole.at + TriangleBatch.STRIP * i,
                    corners.within(whole.corners, piece.left, piece.top),
                    corners.within(whole.corners, piece.right, piece.top),
                    corners.within(whole.corners, piece.left, piece.bottom),
                    corners.within(whole.corners, piece.right, piece.bottom));
        }
    }
}
