package tiltbox.games;

import java.util.Map;
import tiltbox.hal.io.Seat;

/**
 * What a replay says of itself before it is run.
 *
 * @param outcome as claimed, with a score for at least one player
 * @param micros how long the whole game lasted
 * @param presses for each seat and signal, how many times it was set to something other than 0
 */
public record ReplaySummary(GameSetup setup, Outcome outcome, long micros, Map<Seat, Map<Signal, Integer>> presses) {
    public int presses(Seat seat, Signal signal) {
        return presses.getOrDefault(seat, Map.of()).getOrDefault(signal, 0);
    }
}
