package tiltbox.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tiltbox.physics.slide.Evacuation;
import tiltbox.physics.slide.SlidePilot;
import tiltbox.physics.slide.SlideStudy;
import tiltbox.physics.slide.SlideWorld;

/** No Stairs at its busiest, and its study's main sweep. Real time is 8,333 µs a step. */
@State(Scope.Thread)
@Fork(1)
public class SlideBenchmark {
    private static final int STEPS = 4 * SlideWorld.STEPS_PER_SECOND;

    private final SlidePilot masher = SlidePilot.mashing(1);
    private Evacuation game = new Evacuation(Evacuation.Terms.NORMAL, 0);
    private long seed;

    /** Mashing keeps eight or nine bodies in play on average, with their bags, on the slide or in a heap at its foot. */
    @Setup(Level.Invocation)
    public void fill() {
        game = new Evacuation(Evacuation.Terms.NORMAL, ++seed);
        while (game.sent() < 10) {
            masher.play(game);
        }
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MICROSECONDS)
    @OperationsPerInvocation(STEPS)
    @Warmup(iterations = 3, time = 1)
    @Measurement(iterations = 5, time = 1)
    public long crowdedStep() {
        for (int step = 0; step < STEPS; step++) {
            masher.play(game);
        }
        return game.centimetres();
    }

    /** All 144 descents, in a JVM that has compiled none of the sweep. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @OutputTimeUnit(TimeUnit.SECONDS)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    @Fork(3)
    public Object sweep() {
        return SlideStudy.twelvePhases();
    }
}
