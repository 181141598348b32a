package tiltbox.hal.accelerometer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.hal.io.SensorFound;

/** Finding the chip, whatever it is and whichever way up. */
final class ProbingTest {
    private final Bench bench = new Bench();

    @ParameterizedTest
    @CsvSource({
        "ADXL345, 0x53, 0xE5, ADXL345", "ADXL345, 0x1D, 0xE6, ADXL346", "ADXL345, 0x53, 0x42, ADXL345 clone",
        "LIS3DH, 0x18, 0x33, LIS3DH", "LIS3DH, 0x19, 0x11, LIS3DH clone", "MPU6050, 0x68, 0x68, MPU-6050",
        "MPU6050, 0x69, 0x70, MPU-6500", "MPU6050, 0x68, 0x98, ICM-20689", "MPU6050, 0x68, 0x12, ICM-20602",
        "MPU6050, 0x68, 0x72, MPU-6050 clone"
    })
    void aChipOrItsCloneIsFoundNamedAndRead(ChipFamily family, int address, int id, String name) {
        bench.fit(address, ChipModel.of(family)).id = id;
        bench.run(1);
        assertThat(bench.found)
                .extracting(found -> found.describe().toString())
                .containsExactly("%s (ID 0x%02X) at 0x%02X".formatted(name, id, address));
        assertThat(bench.faults).isEmpty();
        assertThat(bench.samples)
                .hasSizeGreaterThan(500)
                .allMatch(s -> Math.abs(s.x()) < 0.5 && Math.abs(s.z() - 9.81) < 0.5);
    }

    @Test
    void aClockOrAMemoryAtASensorsAddressIsNeverWrittenTo() {
        ChipModel clock = bench.fit(0x68, otherDevice());
        ChipModel memory = bench.fit(0x53, otherDevice());
        bench.when(2, () -> bench.fit(0x69, ChipModel.of(ChipFamily.MPU6050))).run(6);
        assertThat(clock.writes + memory.writes).isZero();
        assertThat(bench.faults)
                .extracting(fault -> fault.message().toString())
                .containsExactly("The device at 0x53 (ID 0x00) is not an accelerometer that Tiltbox can drive.", "");
        assertThat(bench.found).extracting(SensorFound::address).containsExactly(0x69);
    }

    @Test
    void anEmptyBusAndAMissingOneAreEachOneFault() {
        bench.busMissing = true;
        bench.when(5, () -> bench.busMissing = false).run(10);
        assertThat(bench.faults)
                .extracting(fault -> fault.message().toString())
                .containsExactly(
                        "/dev/i2c-1 is missing.", "No accelerometer answers at 0x53, 0x1D, 0x18, 0x19, 0x68, 0x69.");
    }

    @Test
    void theBuilderMayChooseAmongChipsOrGiveAnUnusualAddress() {
        bench.fit(ChipFamily.ADXL345);
        bench.fit(ChipFamily.LIS3DH);
        bench.fit(0x2A, ChipModel.of(ChipFamily.MPU6050));
        bench.run(new SensorSetup(Optional.of(ChipFamily.LIS3DH), OptionalInt.empty(), Mounting.FLAT), 1);
        bench.run(new SensorSetup(Optional.empty(), OptionalInt.of(0x2A), Mounting.FLAT), 2);
        assertThat(bench.found).extracting(SensorFound::chip).containsExactly("LIS3DH", "MPU-6050");
    }

    @Test
    void aPartThatDoesNotReadOneGIsRefusedAndAnotherIsTried() {
        // The ADXL375 answers as an ADXL345 does, at 49 mg a count.
        bench.fit(ChipFamily.ADXL345).sensitivity = 3.9 / 49;
        bench.fit(ChipFamily.MPU6050);
        bench.run(5);
        assertThat(bench.faults.getFirst().message().toString()).contains("ADXL345", "reads 0.1 g at rest");
        assertThat(bench.found).extracting(SensorFound::chip).containsExactly("MPU-6050");
    }

    @Test
    void allTwentyFourMountingsGiveTheCabinetsAxes() {
        List<Mounting> mountings = new ArrayList<>();
        for (var right : Mounting.Axis.values()) {
            for (var forward : Mounting.Axis.values()) {
                for (var up : Mounting.Axis.values()) {
                    try {
                        mountings.add(new Mounting(right, forward, up));
                    } catch (IllegalArgumentException impossible) {
                        assertThat(impossible).hasMessageContaining(right.toString());
                    }
                }
            }
        }
        assertThat(mountings).hasSize(24).contains(Mounting.of("-y", "+x", "+z"), Mounting.of("+x", "-z", "+y"));
        for (Mounting mounting : mountings) {
            double[] g = new double[3];
            put(g, mounting.right(), 0.1);
            put(g, mounting.forward(), -0.2);
            put(g, mounting.up(), 1);
            var turned = new Bench();
            turned.fit(ChipFamily.LIS3DH).feels = _ -> g;
            var sample = turned.run(new SensorSetup(Optional.empty(), OptionalInt.empty(), mounting), 0.2)
                    .samples
                    .getLast();
            assertThat(new double[] {sample.x(), sample.y(), sample.z()})
                    .containsExactly(new double[] {0.98, -1.96, 9.81}, within(0.2));
        }
    }

    @Test
    void aBoardTheWrongWayUpStillGivesSamplesSoThatItCanBeCalibrated() {
        bench.fit(ChipFamily.MPU6050).feels = _ -> new double[] {0, -1, 0};
        bench.run(5);
        assertThat(bench.samples).isNotEmpty();
        assertThat(bench.faults).isEmpty();
    }

    @Test
    void axesAreReadAsPeopleTypeThem() {
        assertThat(Mounting.of(" X", "+ y", "+Z ")).isEqualTo(Mounting.FLAT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mounting.of("w", "y", "z"))
                .withMessageContaining("\"w\" is not an axis");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mounting.of("-x", "y", "z"))
                .withMessageContaining("up is -z");
    }

    private static void put(double[] xyz, Mounting.Axis axis, double value) {
        xyz[axis.toString().charAt(1) - 'x'] = axis.toString().startsWith("-") ? -value : value;
    }

    /** It answers, and every register reads zero. */
    private static ChipModel otherDevice() {
        var device = new Adxl345Model();
        device.id = 0;
        return device;
    }
}
