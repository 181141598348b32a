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
import tiltbox.physics.lander.Flight;
import tiltbox.physics.lander.HumanLikePilot;
import tiltbox.physics.lander.LanderAutopilot;
import tiltbox.physics.lander.LanderDifficulty;
import tiltbox.physics.lander.LanderLevel;

/** Whole attempts a second, with the pilot and the panel, going round the seven levels on a new seed each time. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class LanderBenchmark {
    private int seed;

    @Benchmark
    public boolean autopilotAttempt() {
        return nextFlight().flownBy(new LanderAutopilot()).landed();
    }

    @Benchmark
    public boolean humanLikeAttempt() {
        return nextFlight().flownBy(new HumanLikePilot(seed)).landed();
    }

    private Flight nextFlight() {
        seed++;
        return new Flight(LanderLevel.after(seed % 7), LanderDifficulty.NORMAL, seed);
    }
}
