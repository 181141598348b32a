package tiltbox.ui.games.pinball;

import java.util.List;
import tiltbox.physics.pinball.table.TableLayout;
import tiltbox.physics.pinball.table.TablePoint;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Shape;

/** The table from where a player stands. It turns metres on the table into canvas units, and outlines things there. */
public final class TableCamera {
    /** Metres of cabinet shown on each side of the playfield, and beyond its far end. */
    static final double RIM = 0.018;

    private static final double NEAR = 0.012; // m: the nearest line of the table that is shown

    // Heights are drawn this share of their true size, as they look from well above.
    public static final double UPRIGHT = 0.62;
    private static final int COURSES = 10;

    final TableLayout layout;

    /** Round the outside of the cabinet, from below the screen and back. */
    final List<TablePoint> rail;

    private final double depth;
    private double floor;
    private double middle;
    private double bottom;
    private double scale;
    private double recession;
    private double stretch;

    TableCamera(TableLayout layout) {
        this.layout = layout;
        depth = layout.length() + 2 * RIM - NEAR;
        double far = layout.length() + RIM;
        double right = layout.width() + RIM;
        rail = List.of(
                new TablePoint(-RIM, -0.1),
                new TablePoint(-RIM, far),
                new TablePoint(right, far),
                new TablePoint(right, -0.1));
    }

    /** Takes heights from this level's floor from now on. */
    void onLevel(int level) {
        floor = layout.levels().get(level).height();
    }

    /** Fits the table to this box. The wider the box, the lower the eye and the stronger the perspective. */
    void frame(double left, double top, double width, double height) {
        middle = left + width / 2;
        bottom = top + height;
        scale = width / (layout.width() + 2 * RIM);
        recession = Math.clamp(0.93 * scale * depth / height - 1, 0.14, 0.36) / depth;
        stretch = height * (1 + recession * depth) / (scale * depth);
    }

    /** Canvas units for each metre across the table, this far up it. */
    public double size(double y) {
        return scale / (1 + recession * (y - NEAR));
    }

    /** How much a circle on the table is flattened, this far up it. */
    private double squash(double y) {
        return stretch * size(y) / scale;
    }

    public double x(double x, double y) {
        return middle + (x - layout.width() / 2) * size(y);
    }

    public double y(double y, double z) {
        return bottom - (stretch * (y - NEAR) + UPRIGHT * (floor + z)) * size(y);
    }

    public Shape moveTo(Shape shape, double x, double y, double z) {
        return shape.moveTo(x(x, y), y(y, z));
    }

    public Shape lineTo(Shape shape, double x, double y, double z) {
        return shape.lineTo(x(x, y), y(y, z));
    }

    /** A level circle at this height. */
    public Shape disc(Canvas canvas, double x, double y, double z, double radius) {
        return canvas.shape().ellipse(x(x, y), y(y, z), radius * size(y), radius * size(y) * squash(y));
    }

    /** A line through these points at this height. */
    public Shape path(Canvas canvas, List<TablePoint> points, double z) {
        Shape shape =
                moveTo(canvas.shape(), points.getFirst().x(), points.getFirst().y(), z);
        for (int i = 1; i < points.size(); i++) {
            lineTo(shape, points.get(i).x(), points.get(i).y(), z);
        }
        return shape;
    }

    /** A wall of this half thickness along a line, or a post at one point. For layers: it is many fills. */
    void fence(Canvas canvas, List<TablePoint> line, double radius, double height, int colour) {
        for (int course = 0; course <= COURSES; course++) {
            double share = (double) course / COURSES;
            strip(canvas, line, radius, height * share, Colour.lit(colour, 0.35 + 0.65 * share));
        }
    }

    /** A level strip along a line, or a disc at a single point. */
    public void strip(Canvas canvas, List<TablePoint> line, double radius, double z, int colour) {
        TablePoint first = line.getFirst();
        if (line.size() == 1) {
            disc(canvas, first.x(), first.y(), z, radius).fill(colour);
        } else {
            path(canvas, line, z)
                    .stroke(2 * radius * size((first.y() + line.getLast().y()) / 2), colour);
        }
    }

    /** A pool of light on the table. */
    public void glow(Canvas canvas, double x, double y, double z, double radius, int colour) {
        canvas.glow(x(x, y), y(y, z), radius * size(y), radius * size(y) * squash(y), colour);
    }

    /** Lettering on the playfield, this many metres tall. */
    public void print(Canvas canvas, CharSequence words, double x, double y, double tall, int colour) {
        canvas.push().translate(x(x, y), y(y, 0)).scale(1, squash(y));
        canvas.sign(words, 0, 0, tall * size(y), Align.CENTRE, colour);
        canvas.pop();
    }
}
