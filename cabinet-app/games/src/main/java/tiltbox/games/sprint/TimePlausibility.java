package tiltbox.games.sprint;

import tiltbox.games.ReplaySummary;
import tiltbox.games.Score;
import tiltbox.games.Signal;
import tiltbox.games.settings.Adjustments;
import tiltbox.hal.io.Seat;

/**
 * The cheap first check of a claimed time; the proof is running its taps again. The bounds are those of one race,
 * widened by whatever the game's other races could have added.
 */
final class TimePlausibility {
    private static final long FASTEST_CLEAN_MILLIS = 5500;
    private static final long FASTEST_MARKED_MILLIS = 1000;
    private static final int FEWEST_CLEAN_TAPS = 40;
    private static final int MOST_TAPS = 2000;
    private static final int CLEAN_TAPS_PER_SECOND = 22;
    private static final int MARKED_TAPS_PER_SECOND = 100;
    private static final long SHORTFALL_MILLIS = 250;
    private static final long CEREMONY_MILLIS = 15_000;

    private TimePlausibility() {}

    static String doubt(ReplaySummary summary) {
        Score score = summary.outcome().scores().getFirst();
        long millis = score.value();
        if (millis == 0) {
            return "";
        }
        long fastest = score.marked() ? FASTEST_MARKED_MILLIS : FASTEST_CLEAN_MILLIS;
        long slowest = 1000L * summary.setup().rules().get(SprintGame.RACE_SECONDS);
        if (millis < fastest || millis > slowest) {
            return "its time of " + millis + " ms is not from " + fastest + " to " + slowest + " ms";
        }
        Adjustments adjustments = summary.setup().adjustments();
        long otherRaces = adjustments.get(SprintGame.RACES) - 1L;
        long lasts = summary.micros() / 1000;
        long longest = millis + CEREMONY_MILLIS + otherRaces * (slowest + CEREMONY_MILLIS);
        if (lasts < millis - SHORTFALL_MILLIS || lasts > longest) {
            return "it lasts " + lasts + " ms, which does not fit a race of " + millis + " ms";
        }
        // The ruler and a rocked cabinet make taps that are no presses; and any of the other races may be marked.
        int fewest = score.marked() || adjustments.get(SprintGame.SHAKE) ? 0 : FEWEST_CLEAN_TAPS;
        int rate = score.marked() ? MARKED_TAPS_PER_SECOND : CLEAN_TAPS_PER_SECOND;
        long most = Math.min(MOST_TAPS, Math.ceilDiv(rate * millis, 1000))
                + Math.min(otherRaces * MOST_TAPS, MARKED_TAPS_PER_SECOND * Math.max(0, lasts - millis) / 1000);
        int taps = summary.presses(Seat.FIRST, Signal.LEFT) + summary.presses(Seat.FIRST, Signal.RIGHT);
        return taps < fewest || taps > most ? "it has " + taps + " taps, not from " + fewest + " to " + most : "";
    }
}
