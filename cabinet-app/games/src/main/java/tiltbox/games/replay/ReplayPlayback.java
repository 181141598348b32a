package tiltbox.games.replay;

import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.Rules;

/** Plays a replay again, at whatever pace it is advanced. */
public final class ReplayPlayback<R extends Rules> {
    private final GameRun<R> play;
    private final long endMicros;
    private final PackedSignals.Cursor input;
    private boolean waiting;
    private boolean ranOut;

    /** The replay must be one that {@link Replay#runsOn} this game. */
    public ReplayPlayback(Game<R> game, Replay replay, GameOutputs outputs) {
        if (!replay.runsOn(game)) {
            throw new IllegalArgumentException(
                    "not a replay of the present " + game.profile().id());
        }
        play = new GameRun<>(game, replay.setup(game), outputs);
        endMicros = replay.micros();
        input = replay.inputs().new Cursor();
        waiting = input.next();
    }

    public GameRun<R> play() {
        return play;
    }

    public R rules() {
        return play.rules();
    }

    /** Plays up to this many microseconds into the game, and never past the replay's end. Allocates nothing. */
    public void advanceTo(long micros) {
        for (; waiting && input.micros() <= micros; waiting = input.next()) {
            play.repeat(input.micros(), input.seat(), input.signal(), input.value());
        }
        play.advanceTo(Math.min(micros, endMicros));
        ranOut |= micros >= endMicros;
    }

    public boolean over() {
        return ranOut || play.rules().outcome() != null;
    }
}
