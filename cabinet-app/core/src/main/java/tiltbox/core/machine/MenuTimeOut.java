package tiltbox.core.machine;

import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.Input;

/** The limits on how long the menu stays open. Each counts down in milliseconds, and the first to run out closes it. */
final class MenuTimeOut {
    private static final int IDLE = 180_000;

    /** Long enough to try a coin. */
    private static final int DOOR_SHUT = 60_000;

    /** One switch that is all the menu hears for this long is chattering. */
    private static final int ONE_SWITCH = 600_000;

    /** From the last press of {@code test} or {@code service}, which players cannot reach. */
    private static final int VISIT = 1_800_000;

    private int idle = IDLE;
    private int doorShut = DOOR_SHUT;
    private int oneSwitch = ONE_SWITCH;
    private int visit = VISIT;
    private @Nullable Input last;

    void stayOpen() {
        idle = IDLE;
    }

    void pressed(Input input) {
        oneSwitch = input == last ? oneSwitch : ONE_SWITCH;
        visit = input == Input.TEST || input == Input.SERVICE ? VISIT : visit;
        last = input;
    }

    void tick() {
        idle--;
    }

    /** Counts down the limits that no page can put off. */
    void watch(CoinDoor door) {
        oneSwitch--;
        visit--;
        if (door.standsOpen()) {
            doorShut = DOOR_SHUT;
        } else if (door.shut() || doorShut < DOOR_SHUT) {
            doorShut--;
        }
    }

    /** Whether the door has shut, and has not been properly opened since. */
    boolean locked() {
        return doorShut < DOOR_SHUT;
    }

    int millisLeft() {
        return Math.min(Math.min(idle, locked() ? doorShut : IDLE), Math.min(oneSwitch, visit));
    }
}
