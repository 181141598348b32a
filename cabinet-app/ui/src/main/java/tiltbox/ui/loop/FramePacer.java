package tiltbox.ui.loop;

import tiltbox.core.readings.FrameStatistics;

/**
 * Chooses when to begin each frame: as late as will still make the next refresh, so that what is shown is as fresh as
 * it can be. It learns how long frames take. A lone stall teaches it nothing, since no margin would have covered it.
 */
public final class FramePacer {
    /** For the wake-up, the swap and the driver's own deadline before the refresh. */
    private static final long LEAST_MARGIN_MICROS = 1500;

    private static final long MARGIN_PER_MISS = 1000;

    /** A miss is forgotten at this rate each frame, which takes about 17 s. */
    private static final long MARGIN_RECOVERY = 1;

    /** A frame may take this many times as long as the slow ones before it, as when the scene changes. */
    private static final double HEADROOM = 1.3;

    /** A swap that took this long waited for a refresh, so its return tells when that was. */
    private static final long WAITED_MICROS = 300;

    /** How long each frame of the last two seconds took. */
    private final long[] recent = new long[120];

    private int frames;
    private long period = FrameStatistics.USUAL_REFRESH_MICROS;
    private long refresh;
    private long margin = LEAST_MARGIN_MICROS;
    private long work;

    public void period(long micros) {
        period = micros;
    }

    /** When the next frame should read its inputs. */
    public long nextStart() {
        return refresh + Math.max(0, period - margin - (long) (HEADROOM * work));
    }

    /** Learns from a frame: when it began, when it was drawn, and when its swap returned. Says if it was late. */
    public boolean finished(long began, long drawn, long swapped) {
        long due = refresh + period;
        boolean missed = refresh > 0 && swapped > due + period / 2;
        recent[frames] = drawn - began;
        frames = (frames + 1) % recent.length;
        work = Math.max(drawn - began, thirdSlowest());
        // A frame that was ready in time and missed all the same shows that the driver wants more notice.
        boolean refused = missed && drawn < due;
        margin = Math.clamp(
                refused ? margin + MARGIN_PER_MISS : margin - MARGIN_RECOVERY, LEAST_MARGIN_MICROS, period / 2);
        // Without a refresh to wait for, the frames keep their own beat.
        boolean waited = swapped - drawn > WAITED_MICROS && swapped > due - period / 16;
        refresh = waited ? swapped : Math.max(swapped, due);
        return missed;
    }

    private long thirdSlowest() {
        long first = 0;
        long second = 0;
        long third = 0;
        for (long took : recent) {
            third = Math.max(third, Math.min(second, took));
            second = Math.max(second, Math.min(first, took));
            first = Math.max(first, took);
        }
        return third;
    }
}
