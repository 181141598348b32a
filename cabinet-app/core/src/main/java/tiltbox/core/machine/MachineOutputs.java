package tiltbox.core.machine;

import tiltbox.core.books.Books;
import tiltbox.games.events.Event;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Outputs;

/** Every way out of the machine. None may wait, or call back into it. */
public record MachineOutputs(
        Books books, Outputs outputs, Speaker speaker, Listener events, Bugs bugs, SystemTask.Runner tasks) {
    /** For a machine whose menu nobody opens. */
    public MachineOutputs(Books books, Outputs outputs, Speaker speaker, Listener events, Bugs bugs) {
        this(books, outputs, speaker, events, bugs, _ -> {});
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
