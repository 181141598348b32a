package tiltbox.hal.accelerometer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tiltbox.hal.conditioning.motion.MotionFilter;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.io.SensorFound;
import tiltbox.hal.system.PowerOnClock;

/** A working chip of each family, from its registers to the motion filter's output. */
final class SamplingTest {
    private static final boolean PRINT = System.getProperty("tiltbox.seeds") != null;
    private static final double G = 9.80665;

    private final Bench bench = new Bench();

    @ParameterizedTest
    @CsvSource({
        "ADXL345, 800, -0.1", "ADXL345, 800, 0.1", "LIS3DH, 1344, -0.1",
        "LIS3DH, 1344, 0.1", "MPU6050, 1000, -0.1", "MPU6050, 1000, 0.1"
    })
    void everySampleComesOnceBeforeItIsDueAndBearsItsTrueTime(ChipFamily family, int hertz, double clockError) {
        ChipModel chip = bench.fit(family);
        chip.clockError = clockError;
        bench.run(12);
        List<Bench.Sample> samples = bench.between(1, 11);
        assertThat((double) samples.size()).isCloseTo(10 * hertz * (1 + clockError), within(2.0));
        assertThat(bench.samples).allMatch(sample -> sample.arrivalMicros() < sample.micros());
        assertThat(bench.faults).isEmpty();

        double period = 1e6 / hertz / (1 + clockError);
        double worst = 0;
        for (int i = 0; i < samples.size(); i++) {
            double truth = chip.lastSampleBefore(samples.getFirst().micros() - SampleFeed.DELAY_MICROS + period / 2)
                    + i * period;
            worst = Math.max(worst, Math.abs(samples.get(i).micros() - SampleFeed.DELAY_MICROS - truth));
        }
        print("%s, clock %+.0f %%: times within %.0f us, bus %.0f %% busy"
                .formatted(family, clockError * 100, worst, bench.busLoad() * 100));
        assertThat(worst).isLessThan(300);
    }

    @ParameterizedTest
    @EnumSource
    void anEdgeIsStampedTheFixedDelayAfterItHappened(ChipFamily family) {
        bench.fit(family).feels = seconds -> new double[] {seconds > 2 ? 0.5 : 0, 0, 1};
        long first = bench.run(2.1).samples.stream()
                .filter(s -> s.x() > 2)
                .findFirst()
                .orElseThrow()
                .micros();
        assertThat(first - 2_000_000 - SampleFeed.DELAY_MICROS).isBetween(-300L, 1550L);
    }

    @ParameterizedTest
    @CsvSource({
        "ADXL345, -0.1, 1",
        "ADXL345, 0.1, 1",
        "LIS3DH, -0.1, 1",
        "LIS3DH, 0.1, 1",
        "MPU6050, -0.05, 1",
        "MPU6050, 0.05, 1",
        "MPU6050, 0.01, 0.5"
    })
    void theSameShoveMovesTheBallAsFarOnEveryChip(ChipFamily family, double clockError, double sensitivity) {
        ChipModel chip = bench.fit(family);
        chip.clockError = clockError;
        chip.sensitivity = sensitivity;
        // One cycle of a sine, 80 ms long, carries the cabinet this far.
        double millimetres = 1000 * 5 * 0.08 * 0.08 / (2 * Math.PI);
        chip.feels = seconds -> new double[] {
            0.04 + (seconds > 2 && seconds < 2.08 ? 5 / G * Math.sin(2 * Math.PI * (seconds - 2) / 0.08) : 0),
            -0.03,
            1.02
        };
        bench.run(3);

        var filter = new MotionFilter();
        double velocity = 0;
        double travel = 0;
        int next = 0;
        for (long end = 1000; end <= 2_100_000; end += 1000) {
            for (; bench.samples.get(next).micros() < end; next++) {
                var sample = bench.samples.get(next);
                filter.sample(sample.micros(), sample.x(), sample.y(), sample.z());
            }
            filter.step(end);
            velocity += filter.x();
            travel += velocity / 1000;
        }
        print("%s, clock %+.0f %%: %.3f of the true distance"
                .formatted(family, clockError * 100, travel / millimetres));
        assertThat(travel).isCloseTo(millimetres, withinPercentage(1.5));
    }

    @ParameterizedTest
    @EnumSource
    void aSlamIsNotClippedAndValuesAreShort(ChipFamily family) {
        bench.fit(family).feels = seconds -> seconds > 1 ? new double[] {-7, 6, 1} : new double[] {0, 0, 1};
        Bench.Sample last = bench.run(1.05).samples.getLast();
        assertThat(last.x()).isCloseTo(-7 * G, within(0.3));
        assertThat(last.y()).isCloseTo(6 * G, within(0.3));
        assertThat(bench.samples).allMatch(sample -> Double.toString(sample.z()).matches("\\d+\\.\\d{1,4}"));
    }

    @ParameterizedTest
    @EnumSource
    void steadySamplingAllocatesNothing(ChipFamily family) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] level = {0, 0, 1};
        bench.fit(family).feels = _ -> level;
        bench.keepSamples = false;
        long[] bytes = new long[2];
        bench.when(5, () -> bytes[0] = threads.getCurrentThreadAllocatedBytes())
                .when(25, () -> bytes[1] = threads.getCurrentThreadAllocatedBytes())
                .run(26);
        // The bench's cue costs a little; one object a look would be over 100 KB.
        assertThat(bytes[1] - bytes[0]).isLessThan(2000);
    }

    @Test
    @Timeout(30)
    void itRunsOnItsOwnThreadUntilClosed() throws InterruptedException {
        var clock = new PowerOnClock();
        var queue = new InputQueue();
        ChipModel chip = ChipModel.of(ChipFamily.MPU6050);
        var sensor = Accelerometer.start(chip.aloneAt(0x68, clock), Bench.PROBE, clock, queue);
        while (bench.samples.size() < 100) {
            TimeUnit.MILLISECONDS.sleep(20);
            queue.release(clock.micros(), bench);
        }
        sensor.close();
        assertThat(bench.found).contains(new SensorFound("MPU-6050", 0x68, 0x68, 1000));
        assertThat(bench.samples.getLast().z()).isCloseTo(G, within(0.3));
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("accelerometer"));
    }

    private static void print(String figure) {
        if (PRINT) {
            System.out.println(figure);
        }
    }
}
