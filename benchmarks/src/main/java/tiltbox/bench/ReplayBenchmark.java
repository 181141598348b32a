package tiltbox.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayFile;
import tiltbox.games.replay.ReplayRecorder;
import tiltbox.games.replay.ReplayVerifier;
import tiltbox.games.replay.VerificationResult;
import tiltbox.games.sound.Speaker;
import tiltbox.games.sprint.SprintGame;

/** A whole credit of three races: from the file's bytes to the finding, and from the replay to its bytes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class ReplayBenchmark {
    private final Game<?> game = new SprintGame();
    private final ReplayVerifier verifier = new ReplayVerifier(List.of(game));
    private final Replay replay = played(game);
    private final byte[] file = ReplayFile.write(replay);

    @Benchmark
    public VerificationResult verifyThreeRaces() {
        VerificationResult finding = verifier.verify(ReplayFile.read(file));
        if (!finding.earned()) {
            throw new IllegalStateException(finding.reason());
        }
        return finding;
    }

    @Benchmark
    public byte[] writeThreeRaces() {
        return ReplayFile.write(replay);
    }

    private static Replay played(Game<?> game) {
        GameRun<?> play =
                new GameRun<>(game, GameSetup.standard(game, 1), GameOutputs.unrecorded(Speaker.SILENT)).piloted();
        ReplayRecorder recording = new ReplayRecorder(play);
        play.advanceTo(TimeUnit.MINUTES.toMicros(10));
        return recording.replay();
    }
}
