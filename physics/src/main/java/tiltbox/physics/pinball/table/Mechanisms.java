package tiltbox.physics.pinball.table;

import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.core.StateHash;

/** The parts that answer back: bumpers and slingshots with their coils, and the targets. */
final class Mechanisms {
    private static final double BUMPER_KICK = 1.15; // m/s
    private static final double SLINGSHOT_KICK = 1.05; // m/s
    // No two kicks of a real coil are alike. If they were, a ball could settle into a loop between the slingshots.
    private static final double KICK_SPREAD = 0.15;
    private static final double BUMPER_TRIP = 0.03; // m/s: the skirt is a hair trigger
    private static final double SLINGSHOT_TRIP = 0.22; // m/s: the rubber must bend as far as its switch
    private static final double TARGET_TRIP = 0.15; // m/s
    private static final int RECOVERY_STEPS = 120;

    // The step at which each bumper, then each slingshot, can fire again.
    private final long[] readyAt;
    private final int bumpers;
    private long now;

    boolean live = true;
    /** A bit for each drop target that is down. */
    int dropped;

    Mechanisms(TableLayout layout) {
        bumpers = layout.parts(PartKind.BUMPER).size();
        readyAt = new long[bumpers + layout.parts(PartKind.SLINGSHOT).size()];
    }

    void tick() {
        now++;
    }

    boolean isDown(TablePart part) {
        return part.kind == PartKind.DROP_TARGET && (dropped & 1 << part.number) != 0;
    }

    /** Lets a part answer a ball that has just bounced off it. True if it did. */
    boolean answer(TablePart part, Ball ball, double nx, double ny, double impact) {
        return switch (part.kind) {
            case BUMPER -> impact > BUMPER_TRIP && kick(part.number, ball, nx, ny, BUMPER_KICK);
            case SLINGSHOT ->
                impact > SLINGSHOT_TRIP && ny > 0 && kick(bumpers + part.number, ball, nx, ny, SLINGSHOT_KICK);
            case STAND_UP -> impact > TARGET_TRIP;
            case DROP_TARGET -> {
                dropped |= impact > TARGET_TRIP ? 1 << part.number : 0;
                yield impact > TARGET_TRIP;
            }
            default -> false;
        };
    }

    /** A coil's arm moves at its own speed, so it adds nothing to a ball that is already leaving faster. */
    private boolean kick(int coil, Ball ball, double nx, double ny, double speed) {
        if (!live || now < readyAt[coil]) {
            return false;
        }
        readyAt[coil] = now + RECOVERY_STEPS;
        double thisTime = speed * (1 + KICK_SPREAD * (2 * SeededRandom.scatter(now, coil) - 1));
        ball.strike(nx, ny, Math.max(0, thisTime - ball.vx * nx - ball.vy * ny), 0);
        return true;
    }

    void copy(Mechanisms other) {
        System.arraycopy(other.readyAt, 0, readyAt, 0, readyAt.length);
        now = other.now;
        live = other.live;
        dropped = other.dropped;
    }

    void addTo(StateHash hash) {
        hash.add(live).add(dropped);
        for (long step : readyAt) {
            hash.add(step);
        }
    }
}
