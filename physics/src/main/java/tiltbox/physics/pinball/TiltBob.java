package tiltbox.physics.pinball;

import static tiltbox.physics.pinball.PhysicalConstants.GRAVITY;
import static tiltbox.physics.pinball.PhysicalConstants.STEP;

import tiltbox.physics.core.StateHash;
import tiltbox.physics.core.Trig;

/**
 * The plumb bob that hangs inside a metal ring. It is a lightly damped resonator, so the gaps between pushes decide
 * whether it gets there. Offsets are metres along its arc.
 */
public final class TiltBob {
    /** Metres from pivot to bob in a standard cabinet. */
    public static final double STANDARD_LENGTH = 0.150;
    /** Metres from rest to the ring. */
    public static final double CLEARANCE = 0.011;

    private static final double DAMPING_RATIO = 0.045;
    private static final double RING_RESTITUTION = 0.35;
    private static final double REARM = 0.55 * CLEARANCE;
    // A swing this small is set to nothing: left to decay, it reaches subnormal numbers, which are slow.
    private static final double NEGLIGIBLE = 1e-9; // m

    private final double length;
    private final double omega;
    private final boolean ringed;

    private double x;
    private double y;
    private double vx;
    private double vy;
    private double peak;
    private boolean armed = true;

    private TiltBob(double length, boolean ringed) {
        this.length = length;
        this.omega = Math.sqrt(GRAVITY / length);
        this.ringed = ringed;
    }

    /** A bob of this length in metres, whose ring is both a stop and a switch. */
    public static TiltBob ringed(double length) {
        return new TiltBob(length, true);
    }

    /** A bob with no ring, which shows the swing that was asked for. */
    public static TiltBob free(double length) {
        return new TiltBob(length, false);
    }

    /** Advances one millisecond while the cabinet accelerates so, in m/s². True if the ring's switch closes. */
    public boolean step(double ax, double ay) {
        if (ax == 0 && ay == 0 && swingSquared() < NEGLIGIBLE * NEGLIGIBLE) {
            x = y = vx = vy = 0;
            return false;
        }
        // Half a drift, a kick, half a drift: second order, and it adds no energy of its own.
        x += vx * STEP / 2;
        y += vy * STEP / 2;
        double arc = Math.sqrt(x * x + y * y);
        double restoring = arc > 0 ? GRAVITY * Trig.sin(arc / length) / arc : 0;
        double damping = DAMPING_RATIO * omega * STEP;
        vx = (vx * (1 - damping) - (restoring * x + ax) * STEP) / (1 + damping);
        vy = (vy * (1 - damping) - (restoring * y + ay) * STEP) / (1 + damping);
        x += vx * STEP / 2;
        y += vy * STEP / 2;

        return arrive();
    }

    /** Steps a free bob of the same length, and then this one. Until a ring parts them, one sum does for both. */
    public boolean stepWith(TiltBob free, double ax, double ay) {
        boolean together = x == free.x && y == free.y && vx == free.vx && vy == free.vy;
        free.step(ax, ay);
        if (!together) {
            return step(ax, ay);
        }
        takeSwing(free);
        return arrive();
    }

    private boolean arrive() {
        double offset = offset();
        peak = Math.max(peak, offset);
        return ringed && meetRing(offset);
    }

    private boolean meetRing(double offset) {
        if (offset < CLEARANCE) {
            armed |= offset < REARM;
            return false;
        }
        double nx = x / offset;
        double ny = y / offset;
        double outwards = Math.max(0, vx * nx + vy * ny);
        x = nx * CLEARANCE;
        y = ny * CLEARANCE;
        vx -= (1 + RING_RESTITUTION) * outwards * nx;
        vy -= (1 + RING_RESTITUTION) * outwards * ny;
        boolean closes = armed;
        armed = false;
        return closes;
    }

    /** Seconds for one small swing, there and back. */
    public double period() {
        return 2 * Math.PI / omega;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** How far it is from rest, in metres. */
    public double offset() {
        return Math.sqrt(x * x + y * y);
    }

    /** Speed over ω, in metres: beside {@link #x} it makes a free swing a circle. */
    public double reachX() {
        return vx / omega;
    }

    /** As {@link #reachX}, beside {@link #y}. */
    public double reachY() {
        return vy / omega;
    }

    /** The size of the present swing, in metres. Left alone, the bob will not go further out than this. */
    public double swing() {
        return Math.sqrt(swingSquared());
    }

    private double swingSquared() {
        return x * x + y * y + (vx * vx + vy * vy) / (omega * omega);
    }

    /** The largest offset since it was last steadied, in metres. */
    public double peak() {
        return peak;
    }

    /** Brings it to rest, as a finger would. */
    public void steady() {
        x = y = vx = vy = peak = 0;
        armed = true;
    }

    /** Takes up the swing of another bob of the same length. */
    void follow(TiltBob other) {
        takeSwing(other);
        peak = 0;
    }

    private void takeSwing(TiltBob other) {
        x = other.x;
        y = other.y;
        vx = other.vx;
        vy = other.vy;
    }

    public void addTo(StateHash hash) {
        hash.add(x).add(y).add(vx).add(vy).add(peak).add(armed);
    }
}
