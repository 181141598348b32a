package tiltbox.core.machine;

import java.util.function.Consumer;
import tiltbox.core.books.Books;
import tiltbox.core.league.LeagueMembership;
import tiltbox.core.scores.StoredScores;
import tiltbox.games.events.Event;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Outputs;

/**
 * Every way out of the machine. None may wait, or call back into it.
 *
 * @param verifier given the stored scores after each change, once the games that set them have been announced as over
 * @param league given the membership whenever it or the outbox may have changed
 */
public record MachineOutputs(
        Books books,
        Outputs outputs,
        Speaker speaker,
        Listener events,
        Bugs bugs,
        SystemTask.Runner tasks,
        Consumer<StoredScores> verifier,
        Consumer<LeagueMembership> league,
        Runnable resetFrameTimes) {
    /** For a machine that ranks no scores and measures no frames. */
    public MachineOutputs(
            Books books, Outputs outputs, Speaker speaker, Listener events, Bugs bugs, SystemTask.Runner tasks) {
        this(books, outputs, speaker, events, bugs, tasks, _ -> {}, _ -> {}, () -> {});
    }

    @FunctionalInterface
    public interface Listener {
        void heard(long micros, Event event);
    }

    /** Told of an exception inside a game, which the machine has already survived. */
    @FunctionalInterface
    public interface Bugs {
        void found(String game, RuntimeException bug);
    }
}
