package tiltbox.games;

import org.jspecify.annotations.Nullable;
import tiltbox.games.events.Event;
import tiltbox.hal.io.Seat;
import tiltbox.physics.core.StateHash;

/** One game in progress. It reads no clock and allocates nothing in an ordinary step. Left alone, it ends by itself. */
public interface Rules {
    /**
     * A signal has changed, within the step that comes next.
     *
     * @param micros since the game began, in whole tenths of a millisecond
     * @param seat one of the game's {@link Game#seats}; the first, for a signal that is the whole cabinet's
     */
    void input(long micros, Seat seat, Signal signal, int value);

    /** Whether this change could alter anything just now. One that could not is neither told nor kept in the replay. */
    default boolean heeds(Seat seat, Signal signal, int value) {
        return true;
    }

    void step();

    /** Whether play has passed the first ball, race, level or quarter, after which a power cut brings no refund. */
    boolean underWay();

    /** How many players, from the first, are {@link #underWay}. It differs from all or none where they take turns. */
    default int playersUnderWay() {
        return underWay() ? Integer.MAX_VALUE : 0;
    }

    /** How many players, from the first, have had the game in their hands. A slam costs the rest nothing. */
    default int playersBegun() {
        return Integer.MAX_VALUE;
    }

    /** Null until the game is over. After that, nothing steps it. */
    @Nullable
    Outcome outcome();

    /** Adds enough of the state that two runs which differ anywhere differ here. */
    void hash(StateHash hash);

    /**
     * Whether another player may still pay to join. The payment takes a moment to store, so {@link Signal#JOINED} can
     * come just after this has turned false, and must be honoured all the same.
     */
    default boolean openToJoin() {
        return false;
    }

    /** Adds the game's own fields, if it has any, to a {@code report} event. */
    default void report(Event report) {}
}
