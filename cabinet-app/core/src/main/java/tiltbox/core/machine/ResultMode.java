package tiltbox.core.machine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.scores.Placing;
import tiltbox.games.Game;
import tiltbox.games.GameRun;
import tiltbox.games.Outcome;
import tiltbox.hal.io.Input;

/** How the last game went, and the chance to play again. As on a pinball machine, it is attract mode's first page. */
public final class ResultMode extends Mode {
    private static final int SECONDS = 8;

    private final Cabinet cabinet;
    private final Game<?> game;
    private final @Nullable GameRun<?> play;
    private final Outcome outcome;
    private final List<Placing> placings;

    /** With nobody on a board. */
    ResultMode(Cabinet cabinet, Game<?> game, @Nullable GameRun<?> play, Outcome outcome) {
        this(cabinet, game, play, outcome, List.of());
    }

    ResultMode(Cabinet cabinet, Game<?> game, @Nullable GameRun<?> play, Outcome outcome, List<Placing> placings) {
        this.cabinet = cabinet;
        this.game = game;
        this.play = play;
        this.outcome = outcome;
        this.placings = placings;
    }

    @Override
    public String name() {
        return "attract";
    }

    /** Only start, so that a stray touch does not take the result away. */
    @Override
    void input(long micros, Input input, boolean closed) {
        if (closed && input == Input.START) {
            SelectMode.startPressed(cabinet, game);
        }
    }

    @Override
    void tick() {
        // A coin means that the player is staying for another go.
        if (Math.min(cabinet.secondsInMode(), cabinet.secondsSinceCoin()) >= SECONDS) {
            cabinet.enter(new AttractMode(cabinet));
        }
    }

    @Override
    boolean invitesStart() {
        return cabinet.offer().anyAffordable();
    }

    /** Whether presses are going unheard because the controls have not been still since the game. */
    public boolean ignoringPresses() {
        return cabinet.switches.leftovers.ignoring();
    }

    public Game<?> game() {
        return game;
    }

    /** Its last state, to draw behind the result; null if a bug ended it, or initials came between. */
    public @Nullable GameRun<?> play() {
        return play;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** Those of its players who reached a board. */
    public List<Placing> placings() {
        return placings;
    }
}
