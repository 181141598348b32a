package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.Map;
import tiltbox.hal.i2c.I2cDevice;

/** InvenSense's MPU-6050 at 1,000 Hz, and the relatives and clones that are sold under its name. */
final class Mpu6050 extends SensorChip {
    private static final int SMPLRT_DIV = 0x19;
    private static final int CONFIG = 0x1A;
    private static final int ACCEL_CONFIG = 0x1C;
    private static final int ACCEL_CONFIG_2 = 0x1D;
    private static final int FIFO_EN = 0x23;
    private static final int INT_ENABLE = 0x38;
    private static final int INT_STATUS = 0x3A;
    private static final int USER_CTRL = 0x6A;
    private static final int PWR_MGMT_1 = 0x6B;
    private static final int PWR_MGMT_2 = 0x6C;
    private static final int FIFO_COUNT = 0x72;
    private static final int FIFO_DATA = 0x74;
    private static final int WHO_AM_I = 0x75;

    private static final int RESET = 0x80;
    private static final int SLEEP = 0x40;
    private static final int GYRO_CLOCK = 0x01;
    private static final int FILTER_184_HZ = 0x01;
    private static final int RANGE_8_G = 0x10;
    private static final int FIFO_OVERFLOW = 0x10;
    private static final int FIFO_RESET = 0x04;
    private static final int FIFO_ON = 0x40;
    private static final int ACCEL_ONLY = 0x08;

    private static final int MPU_6050 = 0x68;
    private static final int ICM_20602 = 0x12;
    private static final Map<Integer, String> PARTS = Map.of(
            MPU_6050,
            "MPU-6050",
            0x70,
            "MPU-6500",
            0x71,
            "MPU-9250",
            0x73,
            "MPU-9255",
            0x74,
            "MPU-6515",
            0x98,
            "ICM-20689",
            0xAF,
            "ICM-20608",
            ICM_20602,
            "ICM-20602");

    private static final double COUNTS_PER_G = 4096;

    private final int sampleBytes;

    Mpu6050(I2cDevice registers) throws IOException {
        super(registers, WHO_AM_I, PARTS, "MPU-6050");
        // The ICM-20602 follows every sample with its temperature.
        sampleBytes = id() == ICM_20602 ? 8 : 6;
    }

    @Override
    boolean looksRelated() throws IOException {
        int power = read(PWR_MGMT_1);
        return power != 0 && (power & ~(SLEEP | GYRO_CLOCK)) == 0;
    }

    @Override
    int hertz() {
        return 1000;
    }

    @Override
    boolean noisy() {
        return true;
    }

    @Override
    double correction(double restingG) {
        // Some early silicon has half the stated sensitivity.
        return restingG > 0.4 && restingG < 0.6 ? 2 : 1;
    }

    @Override
    void configure(SensorTimer timer) throws IOException, InterruptedException {
        registers.write(PWR_MGMT_1, RESET);
        timer.pause(100_000);
        registers.write(PWR_MGMT_1, GYRO_CLOCK);
        // The gyro stays on, unread, because its clock is five times as accurate as the other.
        registers.write(PWR_MGMT_2, 0);
        timer.pause(50_000);
        // With no filter the FIFO would fill at 8 kHz, with duplicates.
        registers.write(CONFIG, FILTER_184_HZ);
        registers.write(SMPLRT_DIV, 0);
        registers.write(ACCEL_CONFIG, RANGE_8_G);
        if (id() != MPU_6050) {
            registers.write(ACCEL_CONFIG_2, FILTER_184_HZ);
        }
        registers.write(INT_ENABLE, FIFO_OVERFLOW);
    }

    @Override
    void emptyFifo() throws IOException {
        registers.write(FIFO_EN, 0);
        registers.write(USER_CTRL, FIFO_RESET);
        registers.write(USER_CTRL, FIFO_ON);
        // Reading clears the overflow flag.
        read(INT_STATUS);
        registers.write(FIFO_EN, ACCEL_ONLY);
    }

    @Override
    boolean configured() throws IOException {
        return read(PWR_MGMT_1) == GYRO_CLOCK && read(ACCEL_CONFIG) == RANGE_8_G;
    }

    @Override
    int waiting() throws IOException {
        registers.read(FIFO_COUNT, bytes, 2);
        int count = word(0, 1) & 0xFFFF;
        return count > bytes.length ? OVERFLOW : count / sampleBytes;
    }

    @Override
    boolean fetch(int count) throws IOException {
        registers.read(FIFO_DATA, bytes, count * sampleBytes);
        // An overflow drops bytes, not samples, so the axes change places. It can strike up to the last byte read.
        return (read(INT_STATUS) & FIFO_OVERFLOW) == 0;
    }

    @Override
    double g(int sample, int axis) {
        int at = sample * sampleBytes + axis * 2;
        return word(at, at + 1) / COUNTS_PER_G;
    }
}
