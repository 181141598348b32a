package tiltbox.physics.pinball.table;

import java.util.Arrays;
import java.util.List;

/** One floor of a table, with the parts on it. A ball meets only what is on its own level. */
public final class TableLevel {
    private static final double CELL = 0.008; // m
    // A contact can push a ball this far towards a neighbour that it was not yet touching.
    private static final double SLACK = 0.002; // m
    private static final TablePart[] NONE = {};

    private final double height;
    private final List<TablePoint> outline;
    private final List<TablePart> parts;
    private final int columns;
    private final int rows;

    /** The parts within a ball's reach of each small square of the table. Most squares have none. */
    private final TablePart[][] cells;

    TableLevel(double height, List<TablePoint> outline, List<TablePart> parts, double width, double length) {
        this.height = height;
        this.outline = outline;
        this.parts = List.copyOf(parts);
        columns = (int) (width / CELL) + 1;
        rows = (int) (length / CELL) + 1;
        cells = new TablePart[columns * rows][];
        TablePart[] found = new TablePart[parts.size()];
        double corner = CELL / Math.sqrt(2) + SLACK;
        for (int row = 0; row < rows; row++) {
            // A part that is far from one square cannot be near the next few.
            int[] nextLook = new int[parts.size()];
            for (int column = 0; column < columns; column++) {
                int count = 0;
                for (int i = 0; i < nextLook.length; i++) {
                    if (column >= nextLook[i]) {
                        double spare = parts.get(i).clearance((column + 0.5) * CELL, (row + 0.5) * CELL) - corner;
                        nextLook[i] = column + (int) (spare / CELL);
                        if (spare < 0) {
                            found[count++] = parts.get(i);
                        }
                    }
                }
                cells[row * columns + column] = count == 0 ? NONE : Arrays.copyOf(found, count);
            }
        }
    }

    /** Metres above the playfield. */
    public double height() {
        return height;
    }

    public List<TablePoint> outline() {
        return outline;
    }

    public List<TablePart> parts() {
        return parts;
    }

    TablePart[] near(double x, double y) {
        int column = Math.clamp((int) (x * (1 / CELL)), 0, columns - 1);
        int row = Math.clamp((int) (y * (1 / CELL)), 0, rows - 1);
        return cells[row * columns + column];
    }
}
