package tiltbox.sensing;

import java.util.DoubleSummaryStatistics;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;

/** Repeats a trial over seeds and prints its range, which is where the manual's figures come from. */
final class Seeds {
    private static final int COUNT = Integer.getInteger("tiltbox.seeds", 40);

    private Seeds() {}

    static DoubleSummaryStatistics range(String figure, LongToDoubleFunction trial) {
        return range(figure, 1, trial);
    }

    /** For a long trial: one seed for every {@code cost} of the others'. */
    static DoubleSummaryStatistics range(String figure, int cost, LongToDoubleFunction trial) {
        var range = LongStream.range(0, Math.max(1, COUNT / cost))
                .mapToDouble(trial)
                .summaryStatistics();
        if (System.getProperty("tiltbox.seeds") != null) {
            System.out.printf(
                    "%-64s %10.4f to %10.4f  (%d)%n", figure, range.getMin(), range.getMax(), range.getCount());
        }
        return range;
    }
}
