package tiltbox.physics.pinball.table;

/** A place on the table, in metres from its near left corner. */
public record TablePoint(double x, double y) {
    public static TablePoint mm(double x, double y) {
        return new TablePoint(x / 1000, y / 1000);
    }

    TablePoint plus(double dx, double dy) {
        return new TablePoint(x + dx, y + dy);
    }

    /** The point this share of the way to another. */
    public TablePoint towards(TablePoint other, double share) {
        return plus(share * (other.x - x), share * (other.y - y));
    }
}
