package tiltbox.core.machine;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.Input;

/** Repeats a push of the stick for as long as it is held. */
final class StickRepeat {
    private static final int AFTER_MILLIS = 400;
    private static final int EVERY_MILLIS = 80;
    private static final Set<Input> STICK = Set.of(Input.LEFT, Input.RIGHT, Input.UP, Input.DOWN);

    private @Nullable Input held;
    private int millis;

    void pressed(Input input) {
        held = STICK.contains(input) ? input : null;
        millis = 0;
    }

    void released(Input input) {
        held = held == input ? null : held;
    }

    void stop() {
        held = null;
    }

    /** The push that repeats in this millisecond, if any does. */
    @Nullable
    Input tick() {
        if (held == null || ++millis < AFTER_MILLIS) {
            return null;
        }
        millis -= EVERY_MILLIS;
        return held;
    }
}
