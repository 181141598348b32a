package tiltbox.ui.screens;

import org.jspecify.annotations.Nullable;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.replay.BestReplay;
import tiltbox.games.replay.ReplayPlayback;

/**
 * A game that plays itself.
 *
 * @param playback null if the game's pilot is playing
 * @param words what marks it as a demo
 */
record DemoGame(GameRun<?> play, @Nullable ReplayPlayback<?> playback, String words) {
    static final String WORDS = "DEMO PLAY";

    static DemoGame piloted(Game<?> game, long seed, GameOutputs outputs) {
        return new DemoGame(new GameRun<>(game, GameSetup.standard(game, seed), outputs).piloted(), null, WORDS);
    }

    static DemoGame of(Game<?> game, BestReplay champion, GameOutputs outputs) {
        ReplayPlayback<?> playback = new ReplayPlayback<>(game, champion.replay(), outputs);
        String whose = champion.initials().isEmpty() ? "THE" : champion.initials() + "'S";
        return new DemoGame(playback.play(), playback, "DEMO: " + whose + " BEST");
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
