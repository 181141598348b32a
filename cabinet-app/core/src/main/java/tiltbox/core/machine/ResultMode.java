package tiltbox.core.machine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.scores.Placing;
import tiltbox.games.Game;
import tiltbox.games.GameRun;
import tiltbox.games.Outcome;
import tiltbox.hal.io.Input;

/**
 * How the last game went, and the chance to play again. As on a pinball machine, it is attract mode's first page.
 *
 * @param play its last state, to draw behind the result; null if a bug ended it, or initials came between
 * @param placings those of its players who reached a board
 */
public record ResultMode(
        Cabinet cabinet, Game<?> game, @Nullable GameRun<?> play, Outcome outcome, List<Placing> placings)
        implements Mode {
    private static final int SECONDS = 8;

    /** With nobody on a board. */
    ResultMode(Cabinet cabinet, Game<?> game, @Nullable GameRun<?> play, Outcome outcome) {
        this(cabinet, game, play, outcome, List.of());
    }

    @Override
    public String name() {
        return "attract";
    }

    /** Only start, so that a stray touch does not take the result away. */
    @Override
    public void input(long micros, Input input, boolean closed) {
        if (closed && input == Input.START) {
            cabinet.offer(game);
        }
    }

    @Override
    public void tick() {
        // A coin means that the player is staying for another go.
        if (Math.min(cabinet.secondsInMode(), cabinet.secondsSinceCoin()) >= SECONDS) {
            cabinet.enter(new AttractMode(cabinet));
        }
    }

    @Override
    public boolean invitesStart() {
        return cabinet.anyAffordable();
    }

    /** Whether presses are going unheard because the controls have not been still since the game. */
    public boolean ignoringPresses() {
        return cabinet.switches.leftovers.ignoring();
    }
}
