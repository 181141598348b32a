package tiltbox.games.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Signal;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Seat;
import tiltbox.runtime.GameCatalogue;

/** Released rules never change: if they did, stored scores would stop verifying. */
class GoldenReplayTest {
    private static final Path FOLDER = Path.of("src/test/golden");
    private static final GameOutputs QUIET = GameOutputs.unrecorded(Speaker.SILENT);
    private static final long PILOTED_MICROS = 120_000_000;
    private static final long LONGEST_MICROS = 1_800_000_000;

    private static final String CHANGED = """
            %s plays differently: %s.
            Its stored replays would no longer verify. A new way to play is a new game, and a mended rule is a \
            MendedRule, as docs/replays.md shows. If the game was never released, delete its golden files and run \
            tools/golden.""";

    static Stream<Named<Game<?>>> games() {
        return GameCatalogue.standard().games().stream()
                .map(game -> Named.of(game.profile().id(), game));
    }

    @ParameterizedTest
    @MethodSource("games")
    void resultsNeverChange(Game<?> game) throws IOException {
        String id = game.profile().id();
        Path file = FOLDER.resolve(id + ".replay");
        Path state = FOLDER.resolve(id + ".hash");
        if (Boolean.getBoolean("golden") && !Files.exists(file)) {
            record(game, file, state);
        }
        assertThat(file)
                .withFailMessage("%s has no golden replay; run tools/golden", id)
                .exists();

        Replay golden = ReplayFile.read(Files.readAllBytes(file));
        VerificationResult finding = new ReplayVerifier(List.of(game)).verify(golden);
        assertThat(finding.earned())
                .withFailMessage(CHANGED, id, finding.reason())
                .isTrue();

        // A change can leave this one score alone and still alter others.
        ReplayPlayback<?> playback = new ReplayPlayback<>(game, golden, QUIET);
        playback.advanceTo(golden.micros());
        assertThat(hash(playback.play()))
                .withFailMessage(CHANGED, id, "the score is the same, but the final state is not")
                .isEqualTo(Files.readString(state).strip());
    }

    /** The pilot plays for a while and then walks away, since a good one might never lose. */
    private static void record(Game<?> game, Path file, Path state) throws IOException {
        GameRun<?> play = new GameRun<>(game, GameSetup.standard(game, 1), QUIET).piloted();
        ReplayRecorder recording = new ReplayRecorder(play);
        play.advanceTo(PILOTED_MICROS);
        play.piloted(Seat.FIRST, _ -> {});
        for (Signal signal : Signal.values()) {
            play.input(PILOTED_MICROS, signal, 0);
        }
        play.advanceTo(LONGEST_MICROS);
        Files.createDirectories(FOLDER);
        Files.write(file, ReplayFile.write(recording.replay()));
        Files.writeString(state, hash(play) + "\n");
    }

    private static String hash(GameRun<?> play) {
        return HexFormat.of().toHexDigits(play.hash());
    }
}
