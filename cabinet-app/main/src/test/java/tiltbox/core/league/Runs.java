package tiltbox.core.league;

import java.util.List;
import java.util.Random;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Signal;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayRecorder;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Seat;
import tiltbox.runtime.GameCatalogue;

/** Honest replays, and the ways in which a cheat might alter one. */
public final class Runs {
    private Runs() {}

    public static Game<?> game(String id) {
        return GameCatalogue.standard().games().stream()
                .filter(game -> game.profile().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** A credit of sprints at about this many uneven taps a second. */
    public static Replay sprint(long seed, double rate) {
        return sprint(GameSetup.standard(game("sprint"), seed), rate, false);
    }

    public static Replay sprint(GameSetup setup, double rate, boolean ruler) {
        GameRun<?> play = new GameRun<>(game("sprint"), setup, GameOutputs.unrecorded(Speaker.SILENT));
        ReplayRecorder recording = new ReplayRecorder(play);
        Random random = new Random(setup.seed());
        long micros = 0;
        for (int tap = 0; play.rules().outcome() == null; tap++) {
            micros += (long) (1e6 / rate * random.nextDouble(0.8, 1.2));
            play.input(micros, Signal.LEFT, tap % 2);
            play.input(micros, Signal.RIGHT, 1 - tap % 2);
            play.input(micros, Signal.B, ruler && tap % 20 > 0 ? 1 : 0);
        }
        return recording.replay();
    }

    /** The game's pilot plays for half a minute, and walks away. */
    public static Replay piloted(Game<?> game, GameSetup setup, int players) {
        GameRun<?> play = new GameRun<>(game, setup, GameOutputs.unrecorded(Speaker.SILENT)).piloted();
        ReplayRecorder recording = new ReplayRecorder(play);
        play.input(0, Signal.JOINED, players - 1);
        play.advanceTo(30_000_000);
        play.piloted(Seat.FIRST, _ -> {});
        for (Signal signal : List.of(Signal.A, Signal.B, Signal.FLIP_LEFT, Signal.FLIP_RIGHT, Signal.DOWN)) {
            play.input(30_000_000, signal, 0);
        }
        play.advanceTo(1_800_000_000);
        return recording.replay();
    }

    public static long score(Replay replay) {
        return replay.outcome().scores().getFirst().value();
    }

    public static Replay relabelled(Replay from, int rulesVersion, long seed) {
        return new Replay(
                from.game(),
                rulesVersion,
                seed,
                from.adjustments(),
                from.ringPercent(),
                from.bobMillimetres(),
                from.micros(),
                from.outcome(),
                from.inputs());
    }
}
