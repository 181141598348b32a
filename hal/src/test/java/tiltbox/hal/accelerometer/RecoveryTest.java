package tiltbox.hal.accelerometer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tiltbox.hal.io.Fault;

/** Each way of failing gives one fault, no false sample, and a chip that works again. */
final class RecoveryTest {
    private final Bench bench = new Bench();

    @ParameterizedTest
    @EnumSource
    void aBrownOut(ChipFamily family) {
        bench.when(2, bench.fit(family)::brownOut).run(6);
        assertRecovered("its supply dipped", 2.4);
    }

    @ParameterizedTest
    @EnumSource
    void aChipThatStopsSampling(ChipFamily family) {
        ChipModel chip = bench.fit(family);
        bench.when(2, () -> chip.stopped = true).run(6);
        assertRecovered("stopped sampling", 2.4);
    }

    @ParameterizedTest
    @EnumSource
    void aPulledCable(ChipFamily family) {
        ChipModel chip = bench.fit(family);
        bench.when(2, () -> bench.unplugged = true)
                .when(4.5, chip::brownOut)
                .when(4.5, () -> bench.unplugged = false)
                .run(9);
        assertThat(bench.faults.removeFirst().message().toString()).contains("stopped answering");
        assertRecovered("No accelerometer answers", 5.5);
    }

    @ParameterizedTest
    @EnumSource
    void aFreezeAtRest(ChipFamily family) {
        ChipModel chip = bench.fit(family);
        bench.when(2, () -> chip.frozen = true).run(16);
        assertRecovered("froze", family == ChipFamily.LIS3DH ? 12.4 : 2.4);
    }

    @ParameterizedTest
    @EnumSource
    void aFreezeInMidShoveIsSoonKeptFromTheGame(ChipFamily family) {
        ChipModel chip = bench.fit(family);
        chip.feels = seconds -> new double[] {seconds > 2 && seconds < 2.02 ? 0.35 : 0, 0, 1};
        bench.when(2.01, () -> chip.frozen = true).run(3);
        assertThat(bench.faults)
                .singleElement()
                .extracting(fault -> fault.message().toString())
                .asString()
                .contains("froze");
        // On a LIS3DH a repeated sample proves nothing until it has outlasted any shove.
        assertThat(bench.between(family == ChipFamily.LIS3DH ? 2.18 : 2.03, 3))
                .isNotEmpty()
                .allMatch(RecoveryTest::atRest);
    }

    @ParameterizedTest
    @EnumSource
    void aChipThatStaysFrozenStaysOneFault(ChipFamily family) {
        ChipModel chip = bench.fit(family);
        chip.broken = true;
        bench.when(2, () -> chip.frozen = true).run(40);
        assertThat(bench.faults).singleElement().matches(Fault::active);
    }

    @ParameterizedTest
    @EnumSource
    void anOverflowWhereverTheStallFalls(ChipFamily family) {
        for (int micros = 0; micros < 3500; micros += 100) {
            var stalled = new Bench();
            stalled.fit(family);
            stalled.when(0.5 + micros / 1e6, () -> stalled.stall(500)).run(1.4);
            assertThat(stalled.samples)
                    .allMatch(RecoveryTest::atRest)
                    .extracting(Bench.Sample::micros)
                    .isSorted();
            assertThat(stalled.between(1.2, 1.4)).hasSizeGreaterThan(150);
        }
        bench.fit(family);
        bench.when(2, () -> bench.stall(500)).run(6);
        assertRecovered("lost samples", 2.7);
    }

    @ParameterizedTest
    @EnumSource
    void aStallThatTheFifoCanHoldLosesNothing(ChipFamily family) {
        bench.fit(family);
        bench.when(2, () -> bench.stall(18)).run(4);
        assertThat(bench.faults).isEmpty();
        assertThat(bench.between(1.5, 2.5).size() - bench.found.getFirst().hertz())
                .isBetween(-1, 1);
    }

    @Test
    void theTailOfAShoveWhoseStartWasLostIsKeptBack() {
        bench.fit(ChipFamily.ADXL345).feels =
                seconds -> new double[] {seconds > 2.1 && seconds < 2.13 ? -0.55 : 0, 0, 1};
        bench.when(2, () -> bench.stall(100)).run(6);
        assertRecovered("lost samples", 2.3);
    }

    @Test
    void aQuietChipThatRepeatsItselfAtRestIsNotFrozen() {
        bench.fit(ChipFamily.LIS3DH).feels = _ -> new double[] {0, 0, 0.992};
        assertThat(bench.run(60).faults).isEmpty();
    }

    @Test
    void aChipStartsOnACabinetThatNeverKeepsStill() {
        bench.fit(ChipFamily.MPU6050).feels =
                seconds -> new double[] {0.5 * Math.sin(2 * Math.PI * 10 * seconds), 0, 1};
        assertThat(bench.run(2).samples).isNotEmpty();
        assertThat(bench.faults).isEmpty();
    }

    private void assertRecovered(String cause, double bySeconds) {
        assertThat(bench.faults).extracting(Fault::active).containsExactly(true, false);
        assertThat(bench.faults.getFirst().message().toString()).contains(cause);
        assertThat(bench.between(bySeconds, bySeconds + 0.1)).hasSizeGreaterThan(75);
        assertThat(bench.samples)
                .allMatch(RecoveryTest::atRest)
                .extracting(Bench.Sample::micros)
                .isSorted();
    }

    private static boolean atRest(Bench.Sample sample) {
        return Math.abs(sample.x()) < 0.5 && Math.abs(sample.y()) < 0.5 && Math.abs(sample.z() - 9.81) < 0.5;
    }
}
