package tiltbox.hal.conditioning.coin;

import java.util.function.Consumer;

/**
 * The pulses of one coin or bill. An acceptor sends them equally wide and evenly spaced, which a kick on the door does
 * not, and that tells the two apart around a slam. Times are in microseconds.
 */
final class PulseTrain {
    /** Slow bill validators rest for 300 ms between pulses, and a slam may hide one. */
    private static final long QUIET = 700_000;

    private static final long LEAST_TOLERANCE = 3000;

    /** Kicks can keep time too, so no more pulses in a row than this are believed while the slam switch moves. */
    private static final int MOST_STRUCK = 2;

    private final Consumer<PulseVerdict> verdicts;
    private boolean running;
    private long lastBegan;
    private long lastEnded;
    private long width;

    /** From one pulse's beginning to the next; 0 until there have been two. */
    private long period;

    /** The period of earlier trains on this line, by which a second pulse can be known. */
    private long usualPeriod;

    /** Pulses that are money if the train goes on in rhythm. */
    private int held;

    private int struckInARow;

    PulseTrain(Consumer<PulseVerdict> verdicts) {
        this.verdicts = verdicts;
    }

    boolean running() {
        return running;
    }

    /** A pulse that is money beyond doubt. */
    void trusted(long began, long ended) {
        boolean follows = follows(began, ended);
        release(follows && period > 0 ? PulseVerdict.MONEY : PulseVerdict.SLAM);
        if (follows) {
            extend(began, ended);
            usualPeriod = period;
        } else {
            begin(began, ended);
        }
        struckInARow = 0;
        verdicts.accept(PulseVerdict.MONEY);
    }

    /**
     * A pulse that overlapped a slam or came soon after one.
     *
     * @param early whether it began before the slam
     * @param struck whether the slam switch moved with it
     */
    void doubtful(long began, long ended, boolean early, boolean struck) {
        if (!running && early) {
            begin(began, ended);
            held++;
        } else if (follows(began, ended)) {
            boolean inRhythm = period > 0 || (usualPeriod > 0 && near(began - lastBegan, usualPeriod, usualPeriod));
            extend(began, ended);
            held++;
            struckInARow = struck ? struckInARow + 1 : 0;
            if (inRhythm && (!struck || (held == 1 && struckInARow <= MOST_STRUCK))) {
                release(PulseVerdict.MONEY);
            }
        } else if (coversNextPulse(began, ended)) {
            extend(lastBegan + period, ended);
            held++;
        } else {
            verdicts.accept(PulseVerdict.SLAM);
        }
    }

    /** The line has been open until now. */
    void quietUntil(long micros) {
        if (running && micros - lastEnded > QUIET) {
            end();
        }
    }

    void end() {
        running = false;
        release(PulseVerdict.SLAM);
    }

    /** Whether it is as wide as the others, and on the beat or one beat late. */
    private boolean follows(long began, long ended) {
        long step = began - lastBegan;
        return running
                && near(ended - began, width, width)
                && (period == 0
                        || near(step, period, period)
                        || near(step, 2 * period, period)
                        || near(2 * step, period, period));
    }

    /** A kick's closure that runs into a pulse makes one that is too wide. */
    private boolean coversNextPulse(long began, long ended) {
        long due = lastBegan + period;
        return running && period > 0 && began <= due + tolerance(width) && ended >= due + width - tolerance(width);
    }

    private void begin(long began, long ended) {
        running = true;
        lastBegan = began;
        lastEnded = ended;
        width = ended - began;
        period = 0;
        struckInARow = 0;
    }

    private void extend(long began, long ended) {
        long step = began - lastBegan;
        if (period == 0 || !near(step, 2 * period, period)) {
            period = step;
        }
        lastBegan = began;
        lastEnded = ended;
    }

    private void release(PulseVerdict verdict) {
        for (; held > 0; held--) {
            verdicts.accept(verdict);
        }
    }

    private static boolean near(long time, long expected, long scale) {
        return Math.abs(time - expected) <= tolerance(scale);
    }

    private static long tolerance(long time) {
        return Math.max(LEAST_TOLERANCE, time / 5);
    }
}
