package tiltbox.physics.nudge.table;

import java.util.Arrays;
import java.util.List;

/** The parts within a ball's reach of each small square of the table. Most squares have none. */
final class Grid {
    private static final double CELL = 0.008; // m
    // A contact can push a ball this far towards a neighbour that it was not yet touching.
    private static final double SLACK = 0.002; // m
    private static final int COLUMNS = (int) (Layout.WIDTH / CELL) + 1;
    private static final int ROWS = (int) (Layout.LENGTH / CELL) + 1;
    private static final Part[] NONE = {};
    private static final Part[][] CELLS = new Part[COLUMNS * ROWS][];

    static {
        List<Part> parts = Layout.PARTS;
        Part[] found = new Part[parts.size()];
        double corner = CELL / Math.sqrt(2) + SLACK;
        for (int row = 0; row < ROWS; row++) {
            // A part that is far from one square cannot be near the next few.
            int[] nextLook = new int[parts.size()];
            for (int column = 0; column < COLUMNS; column++) {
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
                CELLS[row * COLUMNS + column] = count == 0 ? NONE : Arrays.copyOf(found, count);
            }
        }
    }

    private Grid() {}

    static Part[] near(double x, double y) {
        int column = Math.clamp((int) (x * (1 / CELL)), 0, COLUMNS - 1);
        int row = Math.clamp((int) (y * (1 / CELL)), 0, ROWS - 1);
        return CELLS[row * COLUMNS + column];
    }
}
