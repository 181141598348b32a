package tiltbox.core.machine;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import tiltbox.games.MendedRule;
import tiltbox.hal.io.Input;

/**
 * Tells the presses of a player who has yet to notice that the game is over from those meant for the page on screen.
 * No fixed wait could: a masher outlasts a short one, and a long one holds up everybody. So presses go unheard until the
 * controls have been still for a moment, which for most players they already have.
 */
@SuppressWarnings("EnumOrdinal") // ordinals index its own state, and are never stored
final class LeftoverPresses {
    /** Longer than the gaps in the slowest waggling or drumming, and shorter than it takes to read a new page. */
    static final MendedRule STILL_MILLIS = MendedRule.of("cabinet.still-millis", 0, 750);

    /** Nobody reads a page and answers it sooner. It is all the pause needed before a control that the game left idle. */
    private static final long REACTION_MICROS = 400_000;

    /** After this long each control is judged alone, so that a chattering switch cannot lock out the rest. */
    private static final long TOGETHER_MICROS = 60_000_000;

    private static final long LONG_AGO = Long.MIN_VALUE / 2;

    private final Cabinet cabinet;
    private final Set<Input> suspects = EnumSet.noneOf(Input.class);
    private final Set<Input> worked = EnumSet.noneOf(Input.class);
    private final long[] movedMicros = new long[Input.ALL.size()];
    private long anyMovedMicros = LONG_AGO;
    private long suspectedMicros;
    private long deafUntilMicros;
    private long ignoredMicros = LONG_AGO;

    LeftoverPresses(Cabinet cabinet) {
        this.cabinet = cabinet;
        Arrays.fill(movedMicros, LONG_AGO);
    }

    private void suspectAll() {
        if (stillMicros() > 0) {
            suspects.addAll(Input.ALL);
            suspectedMicros = cabinet.micros();
        }
    }

    /** A player's initials have been asked for. One who begins to mash just then is still not answering. */
    void askInitials() {
        suspectAll();
        deafUntilMicros = cabinet.micros() + REACTION_MICROS;
    }

    /** Whoever opens the menu has stopped playing. */
    void menuOpened() {
        suspects.clear();
    }

    /** Takes every debounced change of the stick or a button, and says whether the present mode is to be spared it. */
    boolean ignores(long micros, Input input, boolean closed) {
        Mode mode = cabinet.mode();
        if (mode instanceof MenuMode) {
            return false;
        } else if (mode instanceof PlayMode playing && playing.playedMicros() == 0) {
            worked.clear();
            return false;
        }
        long needed = worked.add(input) ? REACTION_MICROS : stillMicros();
        boolean alone = micros - suspectedMicros >= TOGETHER_MICROS;
        long still = micros - (alone ? movedMicros[input.ordinal()] : anyMovedMicros);
        movedMicros[input.ordinal()] = micros;
        anyMovedMicros = micros;
        if (mode instanceof PlayMode) {
            suspectAll();
            return false;
        } else if (!closed || !suspects.contains(input)) {
            return false;
        } else if (still < needed || micros < deafUntilMicros) {
            ignoredMicros = micros;
            return true;
        } else if (alone) {
            suspects.remove(input);
        } else {
            suspects.clear();
        }
        return false;
    }

    /** Whether a press has just gone unheard, and so would another. */
    boolean ignoring() {
        long now = cabinet.micros();
        return now - anyMovedMicros < stillMicros() && now - ignoredMicros < 2 * stillMicros() && !suspects.isEmpty();
    }

    private long stillMicros() {
        return 1000L * cabinet.rules.get(STILL_MILLIS);
    }
}
