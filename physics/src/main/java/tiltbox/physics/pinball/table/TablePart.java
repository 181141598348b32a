package tiltbox.physics.pinball.table;

import java.util.List;

/** One fixed thing on the table: a solid, or a switch that closes while a ball's centre is within its radius. */
public final class TablePart {
    final PartKind kind;
    final int number;
    final CentreLine spine;
    /** How near a ball's centre must come to touch it. */
    final double reach;

    private final double radius;
    private final List<TablePoint> points;
    private final TablePoint centre;

    TablePart(PartKind kind, int number, CentreLine spine, double radius) {
        this.kind = kind;
        this.number = number;
        this.spine = spine;
        this.radius = radius;
        this.reach = kind.solid() ? radius + Ball.RADIUS : radius;
        this.points = spine.points();
        this.centre = points.getFirst().towards(points.getLast(), 0.5);
    }

    public PartKind kind() {
        return kind;
    }

    public int number() {
        return number;
    }

    /** Half its thickness, in metres. */
    public double radius() {
        return radius;
    }

    /** Its centre line: one point for a round part. */
    public List<TablePoint> points() {
        return points;
    }

    public TablePoint centre() {
        return centre;
    }

    /** Metres by which a ball centred here would miss it; negative if they would overlap. */
    public double clearance(double x, double y) {
        var offset = new MutableVector();
        spine.offset(x, y, offset);
        return Math.sqrt(offset.squared()) - reach;
    }
}
