package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.Map;
import tiltbox.hal.i2c.I2cDevice;

/** Analog Devices' ADXL345, at 800 Hz: the most that it allows on a 400 kHz bus. */
final class Adxl345 extends SensorChip {
    private static final int DEVID = 0x00;
    private static final int BW_RATE = 0x2C;
    private static final int POWER_CTL = 0x2D;
    private static final int INT_ENABLE = 0x2E;
    private static final int DATA_FORMAT = 0x31;
    private static final int DATA = 0x32;
    private static final int FIFO_CTL = 0x38;
    private static final int FIFO_STATUS = 0x39;

    private static final int RATE_AT_POWER_ON = 0x0A;
    private static final int RATE_800_HZ = 0x0D;
    private static final int MEASURE = 0x08;
    private static final int FULL_RESOLUTION_8_G = 0x0A;
    private static final int STREAM = 0x90;
    private static final int FIFO_SAMPLES = 32;

    // The datasheet's 256 holds at 2.5 V. A Pi supplies 3.3 V, which raises x and y.
    private static final double COUNTS_PER_G_XY = 265;
    private static final double COUNTS_PER_G_Z = 256;

    private final byte[] record = new byte[6];

    Adxl345(I2cDevice registers) throws IOException {
        super(registers, DEVID, Map.of(0xE5, "ADXL345", 0xE6, "ADXL346"), "ADXL345");
    }

    @Override
    boolean looksRelated() throws IOException {
        int rate = read(BW_RATE);
        return rate == RATE_AT_POWER_ON || rate == RATE_800_HZ;
    }

    @Override
    int hertz() {
        return 800;
    }

    @Override
    boolean noisy() {
        return true;
    }

    @Override
    void configure(SensorTimer timer) throws IOException, InterruptedException {
        registers.write(POWER_CTL, 0);
        registers.write(INT_ENABLE, 0);
        registers.write(BW_RATE, RATE_800_HZ);
        registers.write(DATA_FORMAT, FULL_RESOLUTION_8_G);
        registers.write(POWER_CTL, MEASURE);
        timer.pause(5_000);
    }

    @Override
    void emptyFifo() throws IOException {
        registers.write(FIFO_CTL, 0);
        registers.write(FIFO_CTL, STREAM);
    }

    @Override
    boolean configured() throws IOException {
        return read(POWER_CTL) == MEASURE && read(DATA_FORMAT) == FULL_RESOLUTION_8_G;
    }

    @Override
    int waiting() throws IOException {
        // The overrun flag says only that the FIFO is full, which the count says without another transfer.
        int count = read(FIFO_STATUS) & 0x3F;
        return count >= FIFO_SAMPLES ? OVERFLOW : count;
    }

    @Override
    boolean fetch(int count) throws IOException {
        // A longer burst would run on into the control registers, not into the next sample.
        for (int i = 0; i < count; i++) {
            registers.read(DATA, record, record.length);
            System.arraycopy(record, 0, bytes, i * record.length, record.length);
        }
        return true;
    }

    @Override
    double g(int sample, int axis) {
        int at = sample * record.length + axis * 2;
        return word(at + 1, at) / (axis == 2 ? COUNTS_PER_G_Z : COUNTS_PER_G_XY);
    }
}
