package tiltbox.bench;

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
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.sound.Speaker;
import tiltbox.games.sprint.SprintGame;
import tiltbox.games.sprint.SprintRules;
import tiltbox.physics.sprint.TapSource;

/** One race of the model, and a whole game of three through the rules, on a new seed each time. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class SprintBenchmark {
    private final SprintGame game = new SprintGame();
    private int seed;

    @Benchmark
    public double race() {
        return TapSource.human(12, ++seed).race().seconds();
    }

    @Benchmark
    public long game() {
        GameRun<SprintRules> play =
                new GameRun<>(game, GameSetup.standard(game, ++seed), GameOutputs.unrecorded(Speaker.SILENT));
        play.piloted().advanceTo(100_000_000);
        return play.hash();
    }
}
