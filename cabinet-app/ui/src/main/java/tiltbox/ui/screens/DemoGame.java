package tiltbox.ui.screens;

import org.jspecify.annotations.Nullable;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.replay.BestReplay;
import tiltbox.games.replay.ReplayPlayback;
import tiltbox.hal.text.Text;

/** A game that plays itself. It is always one that was begun here, and so never one that somebody has paid for. */
final class DemoGame {
    static final Text WORDS = Text.of("demo.piloted");

    private final GameRun<?> play;
    private final Text words;

    /** Null if the game's pilot is playing. */
    private final @Nullable ReplayPlayback<?> playback;

    private DemoGame(GameRun<?> play, @Nullable ReplayPlayback<?> playback, Text words) {
        this.play = play;
        this.playback = playback;
        this.words = words;
    }

    static DemoGame piloted(Game<?> game, long seed, GameOutputs outputs) {
        return new DemoGame(new GameRun<>(game, GameSetup.standard(game, seed), outputs).piloted(), null, WORDS);
    }

    static DemoGame of(Game<?> game, BestReplay champion, GameOutputs outputs) {
        ReplayPlayback<?> playback = new ReplayPlayback<>(game, champion.replay(), outputs);
        Text words = champion.initials().isEmpty()
                ? Text.of("demo.best_unsigned")
                : Text.of("demo.best", champion.initials());
        return new DemoGame(playback.play(), playback, words);
    }

    GameRun<?> play() {
        return play;
    }

    /** What marks it as a demo. */
    Text words() {
        return words;
    }

    void advanceTo(long micros) {
        if (playback == null) {
            play.advanceTo(micros);
        } else {
            playback.advanceTo(micros);
        }
    }

    boolean over() {
        return playback == null ? play.rules().outcome() != null : playback.over();
    }
}
