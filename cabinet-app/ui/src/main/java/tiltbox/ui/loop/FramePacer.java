package tiltbox.ui.loop;

import tiltbox.core.readings.FrameStatistics;

/**
 * Chooses when to begin each frame: as late as will still make the next refresh, so that what is shown is as fresh as
 * it can be. It learns how long frames take. A long stall teaches it nothing, since no margin would have covered it.
 */
public final class FramePacer {
    /** For the swap and the driver's own deadline before the refresh. */
    private static final long LEAST_MARGIN_MICROS = 600;

    private static final long MARGIN_PER_REFUSAL = 500;

    /** A refusal this soon after another is no chance. */
    private static final long REFUSED_AGAIN_MICROS = 60_000_000;

    /** The margin loses a microsecond in this many frames, so a refusal is risked about every ten minutes. */
    private static final int RECOVERY_FRAMES = 64;

    /** A frame may take this many times as long as the slow ones before it. */
    private static final double HEADROOM = 1.1;

    /** A computer that often pauses for less than this is given that much slack: a player sees a miss, and not this. */
    private static final long SHORT_STALL_MICROS = 2500;

    /** The slack grows by this at a short stall and loses a microsecond in so many frames: one miss in 3,200 holds it. */
    private static final long SLACK_PER_STALL = 400;

    private static final int SLACK_FRAMES = 8;

    /** A miss with none in so many frames before it is a stall. A run of them is cold code, or a heavier scene. */
    private static final int CALM_FRAMES = 60;

    /** A swap that took this long waited for a refresh, so its return tells when that was. */
    private static final long WAITED_MICROS = 300;

    private final RecentWork recent = new RecentWork(120);
    private long frames;
    private long beat = FrameStatistics.USUAL_REFRESH_MICROS;
    private long period = beat;
    private long refresh;
    private long margin = LEAST_MARGIN_MICROS;
    private long lastRefusal = -REFUSED_AGAIN_MICROS;
    private long work;
    private long slack;
    private long lastMissed;

    /** Each frame is to be shown for so many refreshes, this far apart. */
    public void period(long micros, int beats) {
        beat = micros;
        period = beats * micros;
    }

    /** When the next frame should read its inputs. */
    public long nextStart() {
        return refresh + Math.max(0, period - margin - slack - (long) (HEADROOM * work));
    }

    /** When the last frame was shown, or would have been if there were a refresh. */
    public long earliestStart() {
        return refresh;
    }

    /** A frame that is swapped before this would be shown a refresh too soon. */
    public long earliestSwap() {
        return period == beat ? 0 : refresh + period - beat + beat / 8;
    }

    /** Learns from a frame: when it began, when it was drawn, and when its swap returned. Says if it was late. */
    public boolean finished(long began, long drawn, long swapped) {
        long due = refresh + period;
        boolean missed = refresh > 0 && swapped > due + beat / 2;
        // Waking late takes from a frame's time as surely as drawing does.
        long took = drawn - (refresh > 0 ? Math.min(began, nextStart()) : began);
        recent.add(took);
        work = Math.max(took, recent.slow());
        frames++;
        if (missed && frames - lastMissed > CALM_FRAMES && drawn >= due && drawn < due + SHORT_STALL_MICROS) {
            slack = Math.min(SHORT_STALL_MICROS, slack + SLACK_PER_STALL);
        } else if (slack > 0 && frames % SLACK_FRAMES == 0) {
            slack--;
        }
        lastMissed = missed ? frames : lastMissed;
        // A frame that was ready in time and missed all the same shows that the driver wants more notice.
        if (missed && drawn < due) {
            margin += swapped - lastRefusal < REFUSED_AGAIN_MICROS ? MARGIN_PER_REFUSAL : 0;
            lastRefusal = swapped;
        } else if (frames % RECOVERY_FRAMES == 0) {
            margin--;
        }
        margin = Math.clamp(margin, LEAST_MARGIN_MICROS, Math.max(LEAST_MARGIN_MICROS, beat / 2));
        // Without a refresh to wait for, the frames keep their own beat.
        boolean waited = swapped - drawn > WAITED_MICROS && swapped > due - beat / 16;
        refresh = waited ? swapped : Math.max(swapped, due);
        return missed;
    }
}
