package tiltbox.physics.pinball.table;

/** A vector that a query fills in, so that a step need allocate none. */
final class MutableVector {
    double x;
    double y;

    void set(double x, double y) {
        this.x = x;
        this.y = y;
    }

    double squared() {
        return x * x + y * y;
    }
}
