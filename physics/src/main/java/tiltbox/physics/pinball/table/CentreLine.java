package tiltbox.physics.pinball.table;

import java.util.ArrayList;
import java.util.List;
import tiltbox.physics.core.Trig;

/** The centre line of a part. The part is everything within its radius of this line, so it has no sharp corner. */
abstract sealed class CentreLine {
    /** Sets {@code out} to the vector from the nearest point of the line to (x, y). */
    abstract void offset(double x, double y, MutableVector out);

    /** Points along the line, close enough to be joined by straight strokes. */
    abstract List<TablePoint> points();

    /** A straight line, or a single point if its ends are the same. */
    static final class Line extends CentreLine {
        private final double fromX;
        private final double fromY;
        private final double runX;
        private final double runY;
        private final double perLengthSquared;

        Line(TablePoint from, TablePoint to) {
            fromX = from.x();
            fromY = from.y();
            runX = to.x() - fromX;
            runY = to.y() - fromY;
            perLengthSquared = from.equals(to) ? 0 : 1 / (runX * runX + runY * runY);
        }

        @Override
        void offset(double x, double y, MutableVector out) {
            double along = ((x - fromX) * runX + (y - fromY) * runY) * perLengthSquared;
            double share = along < 0 ? 0 : along > 1 ? 1 : along;
            out.set(x - fromX - share * runX, y - fromY - share * runY);
        }

        @Override
        List<TablePoint> points() {
            TablePoint from = new TablePoint(fromX, fromY);
            return perLengthSquared == 0 ? List.of(from) : List.of(from, from.plus(runX, runY));
        }
    }

    /** Up to half a circle, anticlockwise. A true curve lets an orbit keep the speed that facets would knock off. */
    static final class Arc extends CentreLine {
        private static final double DEGREES_A_STROKE = 5;

        private final TablePoint centre;
        private final double radius;
        private final double fromDegrees;
        private final double toDegrees;
        private final TablePoint from;
        private final TablePoint to;

        Arc(TablePoint centre, double radius, double fromDegrees, double toDegrees) {
            this.centre = centre;
            this.radius = radius;
            this.fromDegrees = fromDegrees;
            this.toDegrees = toDegrees;
            from = spoke(fromDegrees);
            to = spoke(toDegrees);
        }

        private TablePoint spoke(double degrees) {
            double angle = Math.toRadians(degrees);
            return new TablePoint(radius * Trig.cos(angle), radius * Trig.sin(angle));
        }

        @Override
        void offset(double x, double y, MutableVector out) {
            double dx = x - centre.x();
            double dy = y - centre.y();
            if (from.x() * dy - from.y() * dx > 0 && dx * to.y() - dy * to.x() > 0) {
                double beyond = 1 - radius / Math.sqrt(dx * dx + dy * dy);
                out.set(dx * beyond, dy * beyond);
            } else {
                TablePoint end = dx * from.x() + dy * from.y() > dx * to.x() + dy * to.y() ? from : to;
                out.set(dx - end.x(), dy - end.y());
            }
        }

        @Override
        List<TablePoint> points() {
            int strokes = (int) Math.ceil((toDegrees - fromDegrees) / DEGREES_A_STROKE);
            var points = new ArrayList<TablePoint>();
            for (int i = 0; i <= strokes; i++) {
                TablePoint spoke = spoke(fromDegrees + (toDegrees - fromDegrees) * i / strokes);
                points.add(centre.plus(spoke.x(), spoke.y()));
            }
            return List.copyOf(points);
        }
    }
}
