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

/** Holds each game to its rules version: stored scores stop verifying if results change while the version does not. */
class GoldenReplayTest {
    private static final Path FOLDER = Path.of("src/test/golden");
    private static final GameOutputs QUIET = GameOutputs.unrecorded(Speaker.SILENT);
    private static final long PILOTED_MICROS = 120_000_000;
    private static final long LONGEST_MICROS = 1_800_000_000;

    private static final String CHANGED = """
            %s plays differently, but its rules version is still %d: %s.
            Replays stored under that version would no longer verify. If the change is meant, make it a MendedRule, as \
            docs/replays.md shows. If that version was never released, run tools/golden --force instead.""";

    static Stream<Named<Game<?>>> games() {
        return GameCatalogue.standard().games().stream()
                .map(game -> Named.of(game.profile().id(), game));
    }

    @ParameterizedTest
    @MethodSource("games")
    void resultsChangeOnlyWithTheRulesVersion(Game<?> game) throws IOException {
        String id = game.profile().id();
        int version = game.profile().rulesVersion();
        Path file = FOLDER.resolve(id + ".replay");
        Path state = FOLDER.resolve(id + ".hash");
        boolean present =
                Files.exists(file) && ReplayFile.read(Files.readAllBytes(file)).runsOn(game);
        String mode = System.getProperty("golden", "");
        if (mode.equals("all") || (mode.equals("missing") && !present)) {
            record(game, file, state);
        } else {
            assertThat(present)
                    .withFailMessage("%s has no golden replay for rules version %d; run tools/golden", id, version)
                    .isTrue();
        }

        Replay golden = ReplayFile.read(Files.readAllBytes(file));
        VerificationResult finding = new ReplayVerifier(List.of(game)).verify(golden);
        assertThat(finding.earned())
                .withFailMessage(CHANGED, id, version, finding.reason())
                .isTrue();

        // A change can leave this one score alone and still alter others.
        ReplayPlayback<?> playback = new ReplayPlayback<>(game, golden, QUIET);
        playback.advanceTo(golden.micros());
        assertThat(hash(playback.play()))
                .withFailMessage(CHANGED, id, version, "the score is the same, but the final state is not")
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
