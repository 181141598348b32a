package tiltbox.app.loop;

import org.HdrHistogram.Histogram;
import tiltbox.hal.io.Notice;

/**
 * How long frames take on this very cabinet, and how long a press takes to reach the glass. For the loop's thread only.
 */
public final class FrameTimes {
    /**
     * The figures since the last reset.
     *
     * @param frame from reading the inputs until the picture is finished
     * @param latency from a contact's edge to the refresh that shows it
     */
    public record Reading(Spread frame, long missedFrames, Spread latency) implements Notice {
        /** The counts of both, and the longer of each time. */
        public Reading and(Reading other) {
            return new Reading(frame.and(other.frame), missedFrames + other.missedFrames, latency.and(other.latency));
        }
    }

    /** Times in microseconds; all 0 while the count is. */
    public record Spread(long count, long median, long percentile99, long worst) {
        private static Spread of(Histogram times) {
            return new Spread(
                    times.getTotalCount(),
                    times.getValueAtPercentile(50),
                    times.getValueAtPercentile(99),
                    times.getMaxValue());
        }

        private Spread and(Spread other) {
            return new Spread(
                    count + other.count,
                    Math.max(median, other.median),
                    Math.max(percentile99, other.percentile99),
                    Math.max(worst, other.worst));
        }
    }

    private static final long LONGEST_MICROS = 10_000_000;

    private final Histogram frames = histogram();
    private final Histogram latencies = histogram();

    /** More edges than this in one frame are contact bounce, and the first ones have waited longest. */
    private final long[] edges = new long[16];

    private int waiting;
    private long missed;

    private static Histogram histogram() {
        return new Histogram(LONGEST_MICROS, 2);
    }

    /** The machine has just been told of an edge that happened at this time. */
    public void edge(long micros) {
        if (waiting < edges.length && micros > 0) {
            edges[waiting++] = micros;
        }
    }

    /** A frame that holds every edge so far has reached the glass. */
    public void shown(long began, long drawn, long swapped, boolean late) {
        frames.recordValue(Math.clamp(drawn - began, 0, LONGEST_MICROS));
        missed += late ? 1 : 0;
        while (waiting > 0) {
            latencies.recordValue(Math.clamp(swapped - edges[--waiting], 0, LONGEST_MICROS));
        }
    }

    public Reading reading() {
        return new Reading(Spread.of(frames), missed, Spread.of(latencies));
    }

    public void reset() {
        frames.reset();
        latencies.reset();
        missed = 0;
    }
}
