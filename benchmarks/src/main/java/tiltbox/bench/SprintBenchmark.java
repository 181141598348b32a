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
import tiltbox.app.games.Play;
import tiltbox.app.games.Setup;
import tiltbox.app.games.Stage;
import tiltbox.app.games.sprint.SprintGame;
import tiltbox.app.games.sprint.SprintRules;
import tiltbox.app.sound.Speaker;
import tiltbox.physics.sprint.Hand;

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
        return Hand.human(12, ++seed).race().seconds();
    }

    @Benchmark
    public long game() {
        Play<SprintRules> play = new Play<>(game, Setup.standard(game, ++seed), Stage.unrecorded(Speaker.SILENT));
        play.piloted().advanceTo(100_000_000);
        return play.hash();
    }
}
