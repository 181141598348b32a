package tiltbox.core.machine;

import tiltbox.hal.io.Input;

/** What the cabinet is doing. Only the present mode hears inputs and ticks. */
public sealed interface Mode permits AttractMode, SelectMode, PlayMode, HighScoreMode, ResultMode, MenuMode {
    /** As the {@code report} event gives it. */
    String name();

    /** A debounced change of the stick or a button. */
    void input(long micros, Input input, boolean closed);

    /** A millisecond has passed. */
    void tick();

    /** Whether the start button would do something that a player has paid for. */
    boolean invitesStart();
}
