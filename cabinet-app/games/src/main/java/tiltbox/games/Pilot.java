package tiltbox.games;

/** Plays on one seat, through the signals that a player has. */
@FunctionalInterface
public interface Pilot {
    /** Called before each step. */
    void act(Controls controls);

    @FunctionalInterface
    interface Controls {
        /** Setting a signal to the value that it already has does nothing. */
        void set(Signal signal, int value);

        default void press(Signal signal, boolean closed) {
            set(signal, closed ? 1 : 0);
        }
    }
}
