package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.Map;
import tiltbox.hal.i2c.I2cDevice;

/** ST's LIS3DH, at 1,344 Hz, since its next lower rate is 400. Its FIFO fills in 24 ms, the soonest of all. */
final class Lis3dh extends SensorChip {
    private static final int WHO_AM_I = 0x0F;
    private static final int CTRL_REG1 = 0x20;
    private static final int CTRL_REG2 = 0x21;
    private static final int CTRL_REG4 = 0x23;
    private static final int CTRL_REG5 = 0x24;
    private static final int OUT = 0x28;
    private static final int FIFO_CTRL = 0x2E;
    private static final int FIFO_SRC = 0x2F;
    private static final int AUTO_INCREMENT = 0x80;

    private static final int POWERED_DOWN = 0x07;
    private static final int XYZ_AT_1344_HZ = 0x97;
    private static final int HIGH_RESOLUTION_8_G = 0x28;
    private static final int FIFO_ON = 0x40;
    private static final int STREAM = 0x80;
    private static final int FULL = 0x40;
    private static final int EMPTY = 0x20;

    /** The LIS3DSH powers up alike, but its other registers mean other things. */
    private static final int LIS3DSH = 0x3F;

    private static final int SAMPLE_BYTES = 6;
    private static final double COUNTS_PER_G = 4000;

    Lis3dh(I2cDevice registers) throws IOException {
        super(registers, WHO_AM_I, Map.of(0x33, "LIS3DH"), "LIS3DH");
    }

    @Override
    boolean looksRelated() throws IOException {
        int control = read(CTRL_REG1);
        return id() != LIS3DSH && (control == POWERED_DOWN || control == XYZ_AT_1344_HZ);
    }

    @Override
    int hertz() {
        return 1344;
    }

    @Override
    boolean noisy() {
        // Its FIFO may keep only 10 bits: steps of 16 mg, against 3 mg of noise.
        return false;
    }

    @Override
    void configure(SensorTimer timer) throws IOException, InterruptedException {
        registers.write(CTRL_REG1, POWERED_DOWN);
        timer.pause(5_000);
        registers.write(CTRL_REG1, XYZ_AT_1344_HZ);
        registers.write(CTRL_REG2, 0);
        registers.write(CTRL_REG4, HIGH_RESOLUTION_8_G);
        registers.write(CTRL_REG5, FIFO_ON);
        // Seven periods, for the high-resolution filter to settle.
        timer.pause(6_000);
    }

    @Override
    void emptyFifo() throws IOException {
        registers.write(FIFO_CTRL, 0);
        registers.write(FIFO_CTRL, STREAM);
    }

    @Override
    boolean configured() throws IOException {
        return read(CTRL_REG1) == XYZ_AT_1344_HZ && read(CTRL_REG4) == HIGH_RESOLUTION_8_G;
    }

    @Override
    int waiting() throws IOException {
        int status = read(FIFO_SRC);
        if ((status & EMPTY) != 0) {
            return 0;
        }
        return (status & FULL) != 0 ? OVERFLOW : status & 0x1F;
    }

    @Override
    boolean fetch(int count) throws IOException {
        registers.read(OUT | AUTO_INCREMENT, bytes, count * SAMPLE_BYTES);
        return true;
    }

    @Override
    double g(int sample, int axis) {
        int at = sample * SAMPLE_BYTES + axis * 2;
        return word(at + 1, at) / COUNTS_PER_G;
    }
}
