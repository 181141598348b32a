package tiltbox.physics.lander;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Collectors;

/**
 * What came of many attempts at one level by one pilot.
 *
 * @param tankLeft the mean share of a full tank left by those that landed
 */
record AttemptStatistics(int flown, int landed, double tankLeft, Map<CrashCause, Integer> failures) {
    private static final double Z_95 = 1.96;

    static AttemptStatistics fly(
            int count, LanderLevel level, LanderDifficulty difficulty, LongFunction<LanderPilot> pilots) {
        return fly(count, level, difficulty, FlipAndBurnCues.of(level, difficulty), pilots);
    }

    /** Every pilot meets the same seeds at a level, so that comparisons are paired. */
    static AttemptStatistics fly(
            int count,
            LanderLevel level,
            LanderDifficulty difficulty,
            FlipAndBurnCues cues,
            LongFunction<LanderPilot> pilots) {
        Map<CrashCause, Integer> failures = new EnumMap<>(CrashCause.class);
        int landed = 0;
        double tanks = 0;
        for (int i = 0; i < count; i++) {
            long seed = seed(level, i);
            Flight flight = new Flight(level, difficulty, seed, cues).flownBy(pilots.apply(seed));
            CrashCause failure = flight.failure();
            if (failure == null) {
                landed++;
                tanks += flight.rocket().tank();
            } else {
                failures.merge(failure, 1, Integer::sum);
            }
        }
        return new AttemptStatistics(count, landed, tanks / Math.max(1, landed), failures);
    }

    static long seed(LanderLevel level, int attempt) {
        return 10_000_000L * level.number() + attempt;
    }

    double percent() {
        return 100.0 * landed / flown;
    }

    /** One end of Wilson's 95 % interval, in per cent: -1 for the lower and 1 for the upper. */
    double bound(int side) {
        double zz = Z_95 * Z_95;
        double spread = Z_95 * Math.sqrt((double) landed * (flown - landed) / flown + zz / 4);
        return 100 * (landed + zz / 2 + side * spread) / (flown + zz);
    }

    String interval() {
        return String.format(Locale.ROOT, "%.1f to %.1f", bound(-1), bound(1));
    }

    String reasons() {
        return failures.isEmpty()
                ? "none"
                : failures.entrySet().stream()
                        .map(entry -> entry.getKey().name().toLowerCase(Locale.ROOT) + " " + entry.getValue())
                        .collect(Collectors.joining(", "));
    }
}
