package tiltbox.physics.pinball.table;

import java.util.List;

/** One fixed thing on the table: a solid, or a switch that closes while a ball's centre is within its radius. */
public final class Part {
    final Kind kind;
    final int number;
    final Spine spine;
    /** How near a ball's centre must come to touch it. */
    final double reach;

    private final double radius;
    private final List<Point> points;
    private final Point centre;

    Part(Kind kind, int number, Spine spine, double radius) {
        this.kind = kind;
        this.number = number;
        this.spine = spine;
        this.radius = radius;
        this.reach = kind.solid() ? radius + Ball.RADIUS : radius;
        this.points = spine.points();
        this.centre = points.getFirst().towards(points.getLast(), 0.5);
    }

    public Kind kind() {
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
    public List<Point> points() {
        return points;
    }

    public Point centre() {
        return centre;
    }

    /** Metres by which a ball centred here would miss it; negative if they would overlap. */
    public double clearance(double x, double y) {
        var offset = new Offset();
        spine.offset(x, y, offset);
        return Math.sqrt(offset.squared()) - reach;
    }
}
