package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import tiltbox.hal.i2c.I2cBus;
import tiltbox.hal.i2c.I2cDevice;
import tiltbox.hal.system.PowerOnClock;

/** What the register-level models share: a register file, an oscillator, a noisy sensing element, and ways to fail. */
abstract class ChipModel {
    final int[] registers = new int[256];

    /** Acceleration in g along the chip's own axes, at a time in seconds. */
    DoubleFunction<double[]> feels = _ -> new double[] {0, 0, 1};

    int id;
    double clockError;
    double sensitivity = 1;
    double noiseG;
    boolean frozen;
    boolean stopped;
    /** Whether a freeze or a stop outlasts a restart. */
    boolean broken;

    int writes;
    long nowMicros;

    private final SplittableRandom random = new SplittableRandom(1);
    private final double[] sensed = new double[3];
    private double nextSampleMicros;

    ChipModel(int id, double noiseG) {
        this.id = id;
        this.noiseG = noiseG;
    }

    static ChipModel of(ChipFamily family) {
        ChipModel model = switch (family) {
            case ADXL345 -> new Adxl345Model();
            case LIS3DH -> new Lis3dhModel();
            case MPU6050 -> new Mpu6050Model();
        };
        model.brownOut();
        return model;
    }

    /** The rate that its registers ask for; 0 while it sleeps. */
    abstract double hertz();

    abstract void powerOn();

    abstract void sample(double[] g);

    abstract void write(int register, int value);

    abstract void read(int register, byte[] into, int length);

    final void brownOut() {
        Arrays.fill(registers, 0);
        powerOn();
    }

    final void runUntil(long micros) {
        nowMicros = micros;
        if (hertz() == 0) {
            frozen &= broken;
            stopped &= broken;
            nextSampleMicros = (double) micros;
            return;
        }
        double period = 1e6 / hertz() / (1 + clockError);
        for (; nextSampleMicros <= micros; nextSampleMicros += period) {
            if (!frozen) {
                double[] g = feels.apply(nextSampleMicros / 1e6);
                for (int axis = 0; axis < 3; axis++) {
                    sensed[axis] = g[axis] * sensitivity + noiseG * random.nextGaussian();
                }
            }
            if (!stopped) {
                sample(sensed);
            }
        }
    }

    /** The true time of the last sample before this moment, while the rate has been steady since. */
    final double lastSampleBefore(double micros) {
        double period = 1e6 / hertz() / (1 + clockError);
        return nextSampleMicros - period * Math.ceil((nextSampleMicros - micros) / period);
    }

    /** A bus with only this chip on it, in real time. */
    final I2cBus aloneAt(int own, PowerOnClock clock) {
        return address -> new I2cDevice() {
            @Override
            public void write(int register, int value) throws IOException {
                reach().write(register, value);
            }

            @Override
            public void read(int register, byte[] into, int length) throws IOException {
                reach().read(register, into, length);
            }

            private ChipModel reach() throws IOException {
                if (address != own) {
                    throw new IOException("no answer");
                }
                runUntil(clock.micros());
                return ChipModel.this;
            }
        };
    }

    /** A signed value of so many bits. */
    static int counts(double value, int bits) {
        return Math.clamp(Math.round(value), -(1 << (bits - 1)), (1 << (bits - 1)) - 1);
    }
}
