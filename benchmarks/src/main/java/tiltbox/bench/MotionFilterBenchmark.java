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
import tiltbox.hal.conditioning.motion.MotionFilter;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.pinball.SlidingCabinet;

/** A millisecond of the motion filter: with a noisy 1,000 Hz sensor that is shoved every two seconds, and with none. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class MotionFilterBenchmark {
    private static final int SAMPLES = 2048;
    private static final double NOISE = 0.08;

    private final MotionFilter filter = new MotionFilter();
    private final double[][] samples = new double[SAMPLES][];
    private long millis;

    public MotionFilterBenchmark() {
        var dice = new SeededRandom(1);
        var cabinet = new SlidingCabinet();
        cabinet.shove(1, 0);
        for (int i = 0; i < SAMPLES; i++) {
            cabinet.step();
            samples[i] = new double[] {
                0.5 + cabinet.accelerationX() + NOISE * dice.gaussian(),
                NOISE * dice.gaussian(),
                9.8 + NOISE * dice.gaussian()
            };
        }
    }

    @Benchmark
    public double withSensor() {
        double[] sample = samples[(int) (millis % SAMPLES)];
        filter.sample(millis * 1000 + 300, sample[0], sample[1], sample[2]);
        return withoutSensor();
    }

    @Benchmark
    public double withoutSensor() {
        filter.step(++millis * 1000);
        return filter.x();
    }
}
