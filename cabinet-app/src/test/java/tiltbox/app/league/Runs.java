package tiltbox.app.league;

import java.util.List;
import java.util.Random;
import tiltbox.app.cli.Catalogue;
import tiltbox.app.games.Game;
import tiltbox.app.games.Play;
import tiltbox.app.games.Setup;
import tiltbox.app.games.Signal;
import tiltbox.app.games.Stage;
import tiltbox.app.replay.Recording;
import tiltbox.app.replay.Replay;
import tiltbox.app.sound.Speaker;

/** Honest replays, and the ways in which a cheat might alter one. */
public final class Runs {
    private Runs() {}

    public static Game<?> game(String id) {
        return Catalogue.standard().games().stream()
                .filter(game -> game.profile().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** A credit of sprints at about this many uneven taps a second. */
    public static Replay sprint(long seed, double rate) {
        return sprint(Setup.standard(game("sprint"), seed), rate, false);
    }

    public static Replay sprint(Setup setup, double rate, boolean ruler) {
        Play<?> play = new Play<>(game("sprint"), setup, Stage.unrecorded(Speaker.SILENT));
        Recording recording = new Recording(play);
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
    public static Replay piloted(Game<?> game, Setup setup, int players) {
        Play<?> play = new Play<>(game, setup, Stage.unrecorded(Speaker.SILENT)).piloted();
        Recording recording = new Recording(play);
        play.input(0, Signal.JOINED, players - 1);
        play.advanceTo(30_000_000);
        play.piloted(_ -> {});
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
