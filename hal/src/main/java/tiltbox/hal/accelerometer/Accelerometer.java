package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;
import tiltbox.hal.i2c.I2cBus;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.io.SensorFound;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.hal.system.Urgency;
import tiltbox.hal.text.Text;

/** The cabinet's accelerometer, on a thread of its own. */
public final class Accelerometer implements AutoCloseable {
    /** Added to every sample's time: a look's interval and its transfers, so that a sample arrives before it is due. */
    public static final int DELAY_MILLIS = 6;

    /** Longer than the kernel lets a stuck I2C transfer last. */
    private static final long CLOSE_MILLIS = 2_000;

    private final Thread thread;

    private Accelerometer(Thread thread) {
        this.thread = thread;
    }

    /**
     * Returns at once. From then on {@code inputs} gets samples and a {@link SensorFound}, or a {@link Fault} for as
     * long as there is no working chip.
     */
    public static Accelerometer start(I2cBus bus, SensorSetup setup, PowerOnClock clock, RawInputs inputs) {
        SensorSupervisor supervisor = new SensorSupervisor(bus, setup, new RealTime(clock), inputs);
        return new Accelerometer(Thread.ofPlatform()
                .name("accelerometer")
                .daemon()
                .uncaughtExceptionHandler((_, bug) -> {
                    LoggerFactory.getLogger(Accelerometer.class).error("The accelerometer's driver failed", bug);
                    inputs.notice(clock.micros(), SensorSupervisor.fault(Text.of("sensor.bug", bug)));
                })
                .start(Urgency.DEVICE.of(supervisor::run)));
    }

    /** Says which chip would be used. It only reads identities, so it is safe beside a running cabinet. */
    public static SensorFound find(I2cBus bus, SensorSetup setup) throws IOException {
        return SensorProbe.search(bus, setup).getFirst().found();
    }

    /** Waits for the thread to leave the bus, which may then be closed. */
    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join(CLOSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private record RealTime(PowerOnClock clock) implements SensorTimer {
        @Override
        public long micros() {
            return clock.micros();
        }

        /** Parks rather than sleeps, since a sleep allocates. */
        @Override
        public void pause(long micros) throws InterruptedException {
            long until = micros() + micros;
            do {
                LockSupport.parkNanos((until - micros()) * 1000);
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
            } while (micros() < until);
        }
    }
}
