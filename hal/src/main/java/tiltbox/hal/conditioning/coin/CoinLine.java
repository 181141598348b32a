package tiltbox.hal.conditioning.coin;

import tiltbox.hal.io.Input;

/**
 * One coin switch, or the pulse output of a coin, bill or card acceptor. Each closure has its own value, so pulse trains
 * that run together lose nothing. Allocates nothing.
 */
public final class CoinLine {
    /** Acceptors send false pulses as their supply rises. */
    public static final long POWER_UP_MICROS = 1_500_000;

    private static final long STUCK_MICROS = 500_000;

    /** One kick moves the slam switch and a coin switch within this of each other. */
    private static final long ONE_KICK_MICROS = 30_000;

    /** Hears what the line decides. */
    public interface Listener {
        void judged(Input slot, PulseVerdict verdict);

        /** A pulse has come with a slam. Its verdict may have to wait for the rest of its train. */
        void doubted(Input slot);

        void stuck(Input slot, boolean stuck);
    }

    private final Listener listener;
    private final PulseTrain train;
    private CoinWidths widths;
    private boolean heedsRhythm = true;
    private boolean inClosure;
    private boolean closed;
    private boolean stuck;
    private long beganMicros;
    private long edgeMicros;
    private long longestContactMicros;
    private long distrustFromMicros;
    private long distrustUntilMicros = -1;
    private long slamMicros;

    public CoinLine(Input slot, Listener listener) {
        this.widths = CoinWidths.standard(slot);
        this.listener = listener;
        train = new PulseTrain(verdict -> listener.judged(slot, verdict));
    }

    public void limit(CoinWidths widths) {
        this.widths = widths;
    }

    /** If not, every pulse that comes with a slam is refused. */
    public void heedRhythm(boolean heed) {
        heedsRhythm = heed;
    }

    /** The slam switch has moved: doubts the closure in progress, and any that begins by the later time. */
    public void slam(long micros, long untilMicros) {
        if (micros > distrustUntilMicros) {
            distrustFromMicros = micros;
        }
        slamMicros = micros;
        distrustUntilMicros = untilMicros;
    }

    /** Whether more pulses of a coin or a bill may be on their way. */
    public boolean inTrain() {
        return train.running() || (inClosure && !stuck);
    }

    public boolean stuck() {
        return stuck;
    }

    /** A repeated direction means that the kernel merged a brief opposite pulse into it, which breaks the contact. */
    public void edge(long micros, boolean nowClosed) {
        tick(micros);
        if (!inClosure) {
            if (micros == 0 && !nowClosed) {
                return; // the level at power-on, not an edge
            }
            inClosure = true;
            beganMicros = micros;
            longestContactMicros = 0;
        } else if (closed) {
            longestContactMicros = Math.max(longestContactMicros, micros - edgeMicros);
        }
        closed = nowClosed;
        edgeMicros = micros;
        if (micros == 0) {
            setStuck(true);
        }
    }

    public void tick(long micros) {
        if (!inClosure) {
            train.quietUntil(micros);
            return;
        }
        if (!closed && micros - edgeMicros >= widths.gapMillis() * 1000L) {
            settle();
            train.quietUntil(micros);
        } else if ((closed ? micros : edgeMicros) - beganMicros > Math.max(STUCK_MICROS, widths.maxMillis() * 1000L)) {
            setStuck(true);
        }
    }

    /** Gives every verdict that is still due, without waiting for a bounce or for the rest of a train. */
    public void finish() {
        if (inClosure && !closed) {
            settle();
        }
        train.end();
    }

    private void settle() {
        inClosure = false;
        setStuck(false);
        Input slot = widths.slot();
        if (beganMicros < POWER_UP_MICROS) {
            listener.judged(slot, PulseVerdict.POWER_UP);
        } else if (longestContactMicros < widths.minMillis() * 1000L) {
            listener.judged(slot, PulseVerdict.NOISE);
        } else if (edgeMicros - beganMicros > widths.maxMillis() * 1000L) {
            listener.judged(slot, PulseVerdict.TOO_LONG);
        } else if (beganMicros > distrustUntilMicros) {
            train.trusted(beganMicros, edgeMicros);
        } else if (!heedsRhythm) {
            listener.doubted(slot);
            listener.judged(slot, PulseVerdict.SLAM);
        } else {
            listener.doubted(slot);
            train.doubtful(
                    beganMicros,
                    edgeMicros,
                    beganMicros < distrustFromMicros,
                    slamMicros >= beganMicros - ONE_KICK_MICROS);
        }
    }

    private void setStuck(boolean now) {
        if (stuck != now) {
            stuck = now;
            listener.stuck(widths.slot(), now);
        }
    }
}
