package tiltbox.ui.games.slide;

/** A short list of numbered things, kept in the order in which to paint them, without allocating. */
final class DepthOrder {
    private final int[] things;
    private final double[] depths;
    private int size;

    DepthOrder(int capacity) {
        things = new int[capacity];
        depths = new double[capacity];
    }

    void clear() {
        size = 0;
    }

    void add(int thing, double depth) {
        int at = size++;
        for (; at > 0 && depths[at - 1] < depth; at--) {
            things[at] = things[at - 1];
            depths[at] = depths[at - 1];
        }
        things[at] = thing;
        depths[at] = depth;
    }

    int size() {
        return size;
    }

    int get(int place) {
        return things[place];
    }
}
