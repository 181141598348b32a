package tiltbox.hal.conditioning.motion;

/**
 * Tells a push from noise, music and buttons, and passes the push unfiltered. A push keeps acting in the direction in
 * which it has been acting; a vibration above about 25 Hz has turned round by then, however strong, and a click is
 * over. The output runs {@link #DELAY_MILLIS} behind, so the gate is open by the time a shove's start comes out.
 */
final class NoiseGate {
    static final int DELAY_MILLIS = 10;

    /** The gentlest push, in m/s² below 20 Hz: 3 % of a standard shove, and seven deviations of 8 mg of noise. */
    private static final double GENTLEST = 0.1;

    /** So much below 20 Hz is a push whatever vibration rides on it. */
    private static final double CERTAIN = 0.9;

    private static final int RECENT_MILLIS = 4;
    private static final int PERSIST_MILLIS = 12;

    /**
     * How long the gate stays open after a push, to bridge the moments at which a rocking cabinet's acceleration passes
     * through zero. It is earned by pushing, so a knock that slips through is soon shut out again.
     */
    private static final int LONGEST_LINGER_MILLIS = 100;

    /** Once the cabinet has stopped, the gate need only outlast half a cycle of its ringing. */
    private static final int STOPPED_LINGER_MILLIS = 40;

    private static final int SHORTEST_LINGER_MILLIS = DELAY_MILLIS + 4;
    private static final int LINGER_PER_PUSHED_MILLI = 4;

    private static final int HISTORY_MILLIS = 64;
    private static final int FADE_MILLIS = 44;

    private final Vector[] history = Vector.array(HISTORY_MILLIS);
    private final LowPass lowPass = new LowPass();
    private final Vector recent = new Vector();
    private int newest;
    private int pushedMillis;
    private int unpushedMillis;
    private int lingerMillis;
    private int closedMillis;
    private int deafMillisLeft;
    private boolean open;

    NoiseGate() {
        clear();
    }

    void clear() {
        lowPass.clear();
        deafMillisLeft = 0;
        closedMillis = HISTORY_MILLIS;
        for (Vector past : history) {
            past.clear();
        }
    }

    /** Shuts at the next millisecond, whatever is under way, and stays shut for so long. */
    void shut(int millis) {
        clear();
        lingerMillis = 0;
        deafMillisLeft = millis;
    }

    /**
     * Takes the next millisecond.
     *
     * @param doubt while this is above 0, only a harder push opens the gate
     * @param stopped whether the output so far adds up to next to no velocity, so that there is nothing to wait for
     */
    void next(Vector acceleration, double doubt, boolean stopped) {
        if (deafMillisLeft > 0) {
            deafMillisLeft--;
            open = false;
            return;
        }
        newest = (newest + 1) % HISTORY_MILLIS;
        history[newest].set(acceleration);
        recent.clear();
        for (int age = 0; age < RECENT_MILLIS; age++) {
            recent.add(ago(age), 1.0 / RECENT_MILLIS);
        }
        Vector slow = lowPass.next(acceleration);
        double square = slow.dot(slow);
        boolean credible = doubt == 0 ? recent.dot(recent) > GENTLEST * GENTLEST : !recent.levelWithin(doubt);
        pushedMillis = credible && recent.dot(slow) > square / 2 ? Math.min(PERSIST_MILLIS, pushedMillis + 1) : 0;
        boolean persistent = pushedMillis == PERSIST_MILLIS && square > GENTLEST * GENTLEST;
        closedMillis = open ? 0 : Math.min(HISTORY_MILLIS, closedMillis + 1);
        if (persistent || (doubt == 0 && square > CERTAIN * CERTAIN)) {
            lingerMillis = closedMillis < HISTORY_MILLIS
                    ? Math.clamp(lingerMillis + LINGER_PER_PUSHED_MILLI, SHORTEST_LINGER_MILLIS, LONGEST_LINGER_MILLIS)
                    : SHORTEST_LINGER_MILLIS;
            unpushedMillis = 0;
            open = true;
        } else if (open) {
            open = ++unpushedMillis < (stopped ? Math.min(STOPPED_LINGER_MILLIS, lingerMillis) : lingerMillis);
        }
    }

    boolean open() {
        return open;
    }

    Vector delayed() {
        return ago(DELAY_MILLIS);
    }

    /**
     * The velocity gained before {@link #delayed}, which a gentle push has by the time it is recognised. The past fades
     * out smoothly, since a sharp edge would catch a vibration in mid-swing and keep its velocity.
     */
    void headStart(Vector velocity) {
        velocity.clear();
        int unseen = Math.min(HISTORY_MILLIS - 1, DELAY_MILLIS + closedMillis);
        for (int age = DELAY_MILLIS + 1; age <= unseen; age++) {
            double left = Math.min(1, (HISTORY_MILLIS - age) / (double) FADE_MILLIS);
            velocity.add(ago(age), left * left * (3 - 2 * left) / 1000);
        }
    }

    private Vector ago(int millis) {
        return history[(newest - millis) & (HISTORY_MILLIS - 1)];
    }
}
