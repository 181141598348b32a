package tiltbox.physics.pinball.table;

/** A place on the table, in metres from its near left corner. */
public record Point(double x, double y) {
    public static Point mm(double x, double y) {
        return new Point(x / 1000, y / 1000);
    }

    Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    /** The point this share of the way to another. */
    public Point towards(Point other, double share) {
        return plus(share * (other.x - x), share * (other.y - y));
    }
}
