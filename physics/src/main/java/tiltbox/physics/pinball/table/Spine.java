package tiltbox.physics.pinball.table;

import java.util.ArrayList;
import java.util.List;
import tiltbox.physics.core.Trig;

/** The centre line of a part. The part is everything within its radius of this line, so it has no sharp corner. */
abstract sealed class Spine {
    /** Sets {@code out} to the vector from the nearest point of the line to (x, y). */
    abstract void offset(double x, double y, Offset out);

    /** Points along the line, close enough to be joined by straight strokes. */
    abstract List<Point> points();

    /** A straight line, or a single point if its ends are the same. */
    static final class Line extends Spine {
        private final double fromX;
        private final double fromY;
        private final double runX;
        private final double runY;
        private final double perLengthSquared;

        Line(Point from, Point to) {
            fromX = from.x();
            fromY = from.y();
            runX = to.x() - fromX;
            runY = to.y() - fromY;
            perLengthSquared = from.equals(to) ? 0 : 1 / (runX * runX + runY * runY);
        }

        @Override
        void offset(double x, double y, Offset out) {
            double along = ((x - fromX) * runX + (y - fromY) * runY) * perLengthSquared;
            double share = along < 0 ? 0 : along > 1 ? 1 : along;
            out.set(x - fromX - share * runX, y - fromY - share * runY);
        }

        @Override
        List<Point> points() {
            Point from = new Point(fromX, fromY);
            return perLengthSquared == 0 ? List.of(from) : List.of(from, from.plus(runX, runY));
        }
    }

    /** Up to half a circle, anticlockwise. A true curve lets an orbit keep the speed that facets would knock off. */
    static final class Arc extends Spine {
        private static final double DEGREES_A_STROKE = 5;

        private final Point centre;
        private final double radius;
        private final double fromDegrees;
        private final double toDegrees;
        private final Point from;
        private final Point to;

        Arc(Point centre, double radius, double fromDegrees, double toDegrees) {
            this.centre = centre;
            this.radius = radius;
            this.fromDegrees = fromDegrees;
            this.toDegrees = toDegrees;
            from = spoke(fromDegrees);
            to = spoke(toDegrees);
        }

        private Point spoke(double degrees) {
            double angle = Math.toRadians(degrees);
            return new Point(radius * Trig.cos(angle), radius * Trig.sin(angle));
        }

        @Override
        void offset(double x, double y, Offset out) {
            double dx = x - centre.x();
            double dy = y - centre.y();
            if (from.x() * dy - from.y() * dx > 0 && dx * to.y() - dy * to.x() > 0) {
                double beyond = 1 - radius / Math.sqrt(dx * dx + dy * dy);
                out.set(dx * beyond, dy * beyond);
            } else {
                Point end = dx * from.x() + dy * from.y() > dx * to.x() + dy * to.y() ? from : to;
                out.set(dx - end.x(), dy - end.y());
            }
        }

        @Override
        List<Point> points() {
            int strokes = (int) Math.ceil((toDegrees - fromDegrees) / DEGREES_A_STROKE);
            var points = new ArrayList<Point>();
            for (int i = 0; i <= strokes; i++) {
                Point spoke = spoke(fromDegrees + (toDegrees - fromDegrees) * i / strokes);
                points.add(centre.plus(spoke.x(), spoke.y()));
            }
            return List.copyOf(points);
        }
    }
}
