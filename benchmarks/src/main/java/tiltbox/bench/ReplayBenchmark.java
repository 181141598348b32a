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
import tiltbox.app.games.Game;
import tiltbox.app.games.Play;
import tiltbox.app.games.Setup;
import tiltbox.app.games.Stage;
import tiltbox.app.games.sprint.SprintGame;
import tiltbox.app.replay.Finding;
import tiltbox.app.replay.Recording;
import tiltbox.app.replay.Replay;
import tiltbox.app.replay.ReplayFile;
import tiltbox.app.replay.Verifier;
import tiltbox.app.sound.Speaker;

/** A whole credit of three races: from the file's bytes to the finding, and from the replay to its bytes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class ReplayBenchmark {
    private final Game<?> game = new SprintGame();
    private final Verifier verifier = new Verifier(List.of(game));
    private final Replay replay = played(game);
    private final byte[] file = ReplayFile.write(replay);

    @Benchmark
    public Finding verifyThreeRaces() {
        Finding finding = verifier.verify(ReplayFile.read(file));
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
        Play<?> play = new Play<>(game, Setup.standard(game, 1), Stage.unrecorded(Speaker.SILENT)).piloted();
        Recording recording = new Recording(play);
        play.advanceTo(TimeUnit.MINUTES.toMicros(10));
        return recording.replay();
    }
}
