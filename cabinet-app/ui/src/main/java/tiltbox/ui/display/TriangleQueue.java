package tiltbox.ui.display;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gathers a frame's triangles into as few draw calls as give the same picture. Each figure joins the latest batch that
 * draws as it does, passing beneath any later ones that it does not touch.
 */
final class TriangleQueue {
    private static final int USUAL_BATCHES = 64;
    /** A call is taken to cost as much as filling this share of the target with {@link Shader#SOLID}. */
    private static final double WORTH_OF_A_CALL = 0.25;

    private final TriangleSender sender = new TriangleSender();
    private final List<TriangleBatch> batches = new ArrayList<>(
            Stream.generate(TriangleBatch::new).limit(USUAL_BATCHES).toList());
    private final PixelBox whole = new PixelBox();
    private final PixelBox seen = new PixelBox();
    private final PixelBox limit = new PixelBox();
    private final CornerStore corners = new CornerStore();
    private final HiddenParts hidden = new HiddenParts(corners);
    private int opened;
    // Of the figure that has been begun.
    private int current;
    private TriangleBatch batch = batches.get(0);
    private double acrossPerPixel;
    private double downPerPixel;

    CornerStore corners() {
        return corners;
    }

    TriangleSender sender() {
        return sender;
    }

    /** Drops whatever has not been sent. What follows goes to this target, which must be bound when it is. */
    void aim(RenderTarget target) {
        whole.set(0, 0, target.width(), target.height());
        acrossPerPixel = 1.0 / target.width();
        downPerPixel = 1.0 / target.height();
        clear();
    }

    /**
     * Begins a figure, unless none of it would be seen.
     *
     * @param box holds all of it
     * @param pixels about how many it covers
     * @param clip if that is empty the figure goes to the driver all the same, which then prepares for its like
     */
    boolean begin(Shader shader, int texture, PixelBox box, double pixels, PixelBox clip) {
        if (seen.set(box).confine(clip).isEmpty()) {
            if (!clip.isEmpty()) {
                return false;
            }
            seen.set(0, 0, 0, 0);
            limit.set(seen);
        } else {
            limit.set(
                    box.left < clip.left ? clip.left : whole.left,
                    box.top < clip.top ? clip.top : whole.top,
                    box.right > clip.right ? clip.right : whole.right,
                    box.bottom > clip.bottom ? clip.bottom : whole.bottom);
        }
        double shown = pixels < seen.area() ? pixels : seen.area();
        int firstRow = cell(seen.top * downPerPixel);
        int lastRow = cell(seen.bottom * downPerPixel);
        long columns = -1L << cell(seen.left * acrossPerPixel) & -1L >>> ~cell(seen.right * acrossPerPixel);
        int found = opened - 1;
        while (found >= 0
                && !batches.get(found).admits(shader, texture, seen, limit, shown, WORTH_OF_A_CALL * whole.area())) {
            found = batches.get(found).touches(firstRow, lastRow, columns) ? -1 : found - 1;
        }
        if (found < 0) {
            if (opened == batches.size()) {
                batches.add(new TriangleBatch());
            }
            found = opened++;
            batches.get(found).open(shader, texture, seen, limit);
        }
        current = found;
        batch = batches.get(found);
        batch.cover(firstRow, lastRow, columns, shown);
        return true;
    }

    private static int cell(double share) {
        return Math.min(TriangleBatch.CELLS - 1, (int) (share * TriangleBatch.CELLS));
    }

    void triangle(int a, int b, int c) {
        batch.add(a, b, c);
    }

    void addAll(int[] numbers, int count) {
        batch.addAll(numbers, count);
    }

    /** The two triangles between one pair of corners and another. */
    void strip(int a0, int a1, int b0, int b1) {
        batch.addStrip(a0, a1, b0, b1);
    }

    /** A strip that may be an upright rectangle, which is then drawn only where no later one hides it. */
    void rectangle(boolean opaque, int a0, int a1, int b0, int b1) {
        hidden.note(a0, a1, b0, b1, opaque, seen, current, batch.used);
        strip(a0, a1, b0, b1);
    }

    void willCover(PixelBox box) {
        hidden.hide(box);
    }

    void flush() {
        hidden.cutOut(batches);
        sender.send(corners, batches, opened, whole);
        clear();
    }

    private void clear() {
        opened = 0;
        corners.clear(whole);
        hidden.clear(whole);
    }
}
