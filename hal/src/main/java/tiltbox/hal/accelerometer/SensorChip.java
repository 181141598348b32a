package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.Map;
import tiltbox.hal.i2c.I2cDevice;

/** One family's registers. Every chip is set to ±8 g, which a slam does not clip, and is read through its FIFO. */
abstract sealed class SensorChip permits Adxl345, Lis3dh, Mpu6050 {
    /** In place of a count: the FIFO has overflowed. */
    static final int OVERFLOW = -1;

    /** What the last read brought. */
    final byte[] bytes = new byte[I2cDevice.LONGEST_READ];

    final I2cDevice registers;
    private final byte[] oneByte = new byte[1];
    private final int id;
    private final boolean known;
    private final String name;

    /** {@code parts} names the family's members by identity; any other is taken for a clone of {@code original}. */
    SensorChip(I2cDevice registers, int idRegister, Map<Integer, String> parts, String original) throws IOException {
        this.registers = registers;
        this.id = read(idRegister);
        this.known = parts.containsKey(id);
        this.name = parts.getOrDefault(id, original + " clone");
    }

    final int id() {
        return id;
    }

    final boolean known() {
        return known;
    }

    final String name() {
        return name;
    }

    /** Whether a register other than the identity reads as this family's would, after power-on or in our use. */
    abstract boolean looksRelated() throws IOException;

    abstract int hertz();

    /** Whether its noise spans several counts, so that a working chip never repeats a sample for long. */
    abstract boolean noisy();

    /** What to multiply readings by, for a chip that reads so many g at rest. */
    double correction(double restingG) {
        return 1;
    }

    /** Sets every register that matters, from any state. {@link #emptyFifo} must follow. */
    abstract void configure(SensorTimer timer) throws IOException, InterruptedException;

    abstract void emptyFifo() throws IOException;

    /** False after a brown-out, when the chip answers but has forgotten its settings. */
    abstract boolean configured() throws IOException;

    /** How many whole samples the FIFO holds, or {@link #OVERFLOW}. */
    abstract int waiting() throws IOException;

    /** Reads that many samples. Returns false if the FIFO has overflowed meanwhile and spoiled them. */
    abstract boolean fetch(int count) throws IOException;

    /** One axis (0 to 2) of a fetched sample, in g. */
    abstract double g(int sample, int axis);

    final int read(int register) throws IOException {
        registers.read(register, oneByte, 1);
        return oneByte[0] & 0xFF;
    }

    /** The signed 16 bits at these two places in {@link #bytes}. */
    final int word(int high, int low) {
        return (bytes[high] << 8) | (bytes[low] & 0xFF);
    }
}
