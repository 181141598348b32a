package tiltbox.physics.pinball.study;

import static tiltbox.physics.nudge.NudgeTable.LAYOUT;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import tiltbox.physics.pinball.table.Ball;
import tiltbox.physics.pinball.table.Ball.Place;
import tiltbox.physics.pinball.table.BallContacts;
import tiltbox.physics.pinball.table.Flipper;
import tiltbox.physics.pinball.table.PartKind;
import tiltbox.physics.pinball.table.Playfield;
import tiltbox.physics.pinball.table.TablePart;

/** Checks each step of a table for a ball that has left it, passed through a part, stuck or gained energy. */
final class Inspector {
    private static final int COLUMNS = 520;
    private static final int ROWS = 1005;
    private static final double SQUEEZE =
            0.0025; // m: how far into a part a ball may seem to be, the map's grain included
    // A ball is never within 11 mm of a part's centre line, so in a shorter step than this it cannot have crossed one.
    private static final double LONGEST_STEP = 0.020;
    // J/kg: the height of 0.02 mm up the table. Settling a resting ball out of a surface lifts it by microns.
    private static final double ROUNDING = 2e-5;
    private static final int STUCK_STEPS = 4000;
    private static final List<TablePart> TARGETS = parts(PartKind.DROP_TARGET);
    private static final TablePart GATE = LAYOUT.part(PartKind.GATE, 0);

    /** Each square millimetre that a ball's centre can reach, found from the drawing with none of the table's code. */
    private static final BitSet OPEN = flood();

    private final Playfield table;
    private final Place[] place = new Place[LAYOUT.balls()];
    private final double[] x = new double[place.length];
    private final double[] y = new double[place.length];
    private final double[] above = new double[2 * place.length];
    private final double[] restX = new double[place.length];
    private final double[] restY = new double[place.length];
    private final int[] still = new int[place.length];
    private final boolean[] pastGate = new boolean[place.length];
    private double energy;
    private boolean flippersParked;

    Inspector(Playfield table) {
        this.table = table;
    }

    private static List<TablePart> parts(PartKind kind) {
        return LAYOUT.levels().getFirst().parts().stream()
                .filter(part -> part.kind() == kind)
                .toList();
    }

    private static BitSet flood() {
        List<TablePart> fixed = LAYOUT.levels().getFirst().parts().stream()
                .filter(part ->
                        part.kind().solid() && part.kind() != PartKind.GATE && part.kind() != PartKind.DROP_TARGET)
                .toList();
        var open = new BitSet();
        var seen = new BitSet();
        var queue = new ArrayDeque<>(List.of(400 * COLUMNS + 240));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            if (cell >= 0 && !seen.get(cell)) {
                seen.set(cell);
                int row = cell / COLUMNS;
                if (row >= ROWS || cell % COLUMNS == 0) {
                    throw new AssertionError("the table's outer wall has a gap");
                }
                if (clear(fixed, (cell % COLUMNS) / 1000.0, row / 1000.0, -SQUEEZE)) {
                    open.set(cell);
                    queue.addAll(List.of(cell - 1, cell + 1, cell - COLUMNS, cell + COLUMNS));
                }
            }
        }
        return open;
    }

    private static boolean clear(List<TablePart> parts, double x, double y, double by) {
        for (TablePart part : parts) {
            if (part.clearance(x, y) < by) {
                return false;
            }
        }
        return true;
    }

    private static boolean open(double x, double y) {
        return x > 0
                && x < LAYOUT.width()
                && y > 0
                && OPEN.get(((int) (1000 * y + 0.5)) * COLUMNS + (int) (1000 * x + 0.5));
    }

    /** Whether a ball could be here, above the flippers and touching nothing. */
    static boolean roomAt(double x, double y) {
        return y > 0.16
                && open(x, y)
                && LAYOUT.levels().getFirst().parts().stream()
                        .allMatch(p -> !p.kind().solid() || p.clearance(x, y) > 0);
    }

    /** Call after the coils have been worked, and before the step. */
    void before() {
        energy = 0;
        for (int i = 0; i < place.length; i++) {
            Ball ball = table.ball(i);
            place[i] = ball.place();
            x[i] = ball.x();
            y[i] = ball.y();
            energy += place[i] == Place.TROUGH ? 0 : ball.energy();
            above[2 * i] = table.flipper(0).above(x[i], y[i]);
            above[2 * i + 1] = table.flipper(1).above(x[i], y[i]);
        }
        flippersParked = table.flipper(0).parked() && table.flipper(1).parked();
    }

    /** Throws if the step went wrong. A shove may do work on the balls. */
    void after(boolean shoved) {
        double now = 0;
        boolean nearFlippers = false;
        for (int i = 0; i < place.length; i++) {
            Ball ball = table.ball(i);
            if (ball.place() == Place.TROUGH) {
                require(place[i] == Place.TROUGH || ball.y() < 0.02, "vanished", ball);
                pastGate[i] = false;
                continue;
            }
            now += ball.energy();
            nearFlippers |= ball.y() < 0.19;
            if (ball.place() == Place.TABLE && place[i] == Place.TABLE) {
                checkPlace(i, ball);
            }
            checkMoving(i, ball);
        }
        boolean flipped = nearFlippers
                && !(flippersParked
                        && table.flipper(0).parked()
                        && table.flipper(1).parked());
        if (now > energy + ROUNDING && !shoved && !flipped && !kicked()) {
            require(
                    false,
                    "gained " + (now - energy) + " J/kg from nothing, with " + table.ballsInPlay() + " in play,",
                    table.ball(0));
        }
    }

    private void checkPlace(int i, Ball ball) {
        double dx = ball.x() - x[i];
        double dy = ball.y() - y[i];
        require(open(ball.x(), ball.y()), "is off the table or inside a part", ball);
        require(dx * dx + dy * dy < LONGEST_STEP * LONGEST_STEP, "jumped", ball);
        for (int side = 0; side < 2 && ball.y() < 0.19; side++) {
            double along = table.flipper(side).along(ball.x(), ball.y());
            double now = table.flipper(side).above(ball.x(), ball.y());
            boolean through = now * above[2 * i + side] < 0 || Math.abs(now) < Ball.RADIUS;
            require(!through || along < 0 || along > Flipper.LENGTH, "went through a flipper", ball);
        }
        for (int n = 0; n < TARGETS.size() && Math.abs(ball.y() - 0.61) < 0.05 && ball.x() < 0.16; n++) {
            boolean down = (table.dropped() & (1 << n)) != 0;
            require(down || TARGETS.get(n).clearance(ball.x(), ball.y()) > -SQUEEZE, "is inside a target", ball);
        }
        pastGate[i] = pastGate[i] || ball.x() < GATE.points().getLast().x();
        require(!pastGate[i] || !ball.inShooterLane(), "went back through the gate", ball);
    }

    private void checkMoving(int i, Ball ball) {
        boolean held = ball.y() < 0.19
                && (table.flipper(0).powered() || table.flipper(1).powered());
        if (Math.abs(ball.x() - restX[i]) + Math.abs(ball.y() - restY[i]) > 0.01 || held || ball.onPlunger()) {
            restX[i] = ball.x();
            restY[i] = ball.y();
            still[i] = 0;
        }
        require(++still[i] < STUCK_STEPS, "is stuck", ball);
    }

    /** Whether a coil fired, or the scoop drew a ball to its middle. */
    private boolean kicked() {
        BallContacts contacts = table.contacts();
        for (int i = 0; i < contacts.count(); i++) {
            PartKind kind = contacts.get(i).kind();
            if (contacts.get(i).fired()
                    && (kind == PartKind.BUMPER || kind == PartKind.SLINGSHOT || kind == PartKind.SCOOP)) {
                return true;
            }
        }
        return false;
    }

    private static void require(boolean holds, String otherwise, Ball ball) {
        if (!holds) {
            throw new AssertionError("a ball %s at (%.4f, %.4f), moving (%.3f, %.3f), on the %s"
                    .formatted(otherwise, ball.x(), ball.y(), ball.vx(), ball.vy(), ball.place()));
        }
    }
}
