package tiltbox.hal.gpio;

import com.pi4j.context.Context;
import com.pi4j.io.exception.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Output;
import tiltbox.hal.io.PinAssignment;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.system.Kernel;
import tiltbox.hal.system.Pi4jContexts;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.hal.system.Urgency;

/**
 * A chip beside the main one. Each access may wait for a bus, so all are made by a thread of its own. It has only levels:
 * whatever is timed belongs on the main chip.
 */
@SuppressWarnings("EnumOrdinal") // an array, since walking a map would allocate
final class FurtherChip {
    /** An eighth of a frame. On a 400 kHz bus, a read of 48 bits each time takes 6 % of it. */
    private static final long READ_EVERY_NANOS = 2_000_000;

    private static final long LAMPS_EVERY_NANOS = 10_000_000;
    private static final long RETRY_MICROS = 1_000_000;
    private static final Duration LONGEST_STOP = Duration.ofSeconds(2);

    private final GpioChip chip;
    private final Context pi4j;
    private final PowerOnClock clock;
    private final GpioFaults troubles;
    private final String subject;
    private final FaultEffect ifLost;
    private final PolledSwitches switches;
    private final GpioOutputs lamps;
    private final Output[] wired;
    private final AtomicIntegerArray wanted = new AtomicIntegerArray(Output.values().length);
    private final long pauseNanos;
    private final Thread thread;
    private long nextRetryMicros = RETRY_MICROS;
    private volatile boolean stopped;

    /** Turns its outputs off, and reports the contacts that are closed, at time 0. */
    FurtherChip(PinAssignment.Chip which, PinAssignment all, Kernel kernel, PowerOnClock clock, RawInputs into) {
        PinAssignment wiring = all.on(which.name());
        this.clock = clock;
        chip = new GpioChip(kernel, which);
        pi4j = Pi4jContexts.with(new OutputProvider(chip));
        troubles = new GpioFaults(clock, into);
        subject = Gpio.CHIP + " " + which.name();
        // With no start button, a coin would buy nothing.
        ifLost = wiring.inputs().containsKey(Input.START)
                ? new FaultEffect.AllSwitchesUnread()
                : new FaultEffect.OutputsDead(
                        wiring.outputs().keySet().stream().sorted().toList());
        switches = new PolledSwitches(wiring.inputs(), into);
        lamps = new GpioOutputs(wiring.outputs(), troubles);
        wired = wiring.outputs().keySet().toArray(Output[]::new);
        pauseNanos = wiring.inputs().isEmpty() ? LAMPS_EVERY_NANOS : READ_EVERY_NANOS;
        connect();
        read(0);
        thread = Thread.ofPlatform().name("gpio-" + which.name()).daemon().start(Urgency.DEVICE.of(this::run));
    }

    /** Never waits. An output of another chip is ignored. */
    void set(Output output, boolean on) {
        wanted.set(output.ordinal(), on ? 1 : 0);
    }

    private void run() {
        while (!stopped) {
            LockSupport.parkNanos(pauseNanos);
            read(clock.micros());
            for (Output output : wired) {
                lamps.set(output, wanted.get(output.ordinal()) != 0);
            }
            if (clock.micros() >= nextRetryMicros && !(switches.connected() && lamps.allConnected())) {
                nextRetryMicros = clock.micros() + RETRY_MICROS;
                connect();
            }
        }
        lamps.stop();
        switches.close();
        pi4j.shutdown();
    }

    private void read(long micros) {
        try {
            switches.read(micros);
        } catch (IOException e) {
            troubles.report(subject, ifLost, e);
        }
    }

    private void connect() {
        try {
            chip.open();
            try {
                lamps.connect(pi4j);
                switches.connect(chip);
            } finally {
                chip.close();
            }
            troubles.clear(subject);
        } catch (IOException e) {
            troubles.report(subject, ifLost, e);
        }
    }

    /** Turns its outputs off for good, unless its bus has hung. */
    void stop() {
        stopped = true;
        try {
            thread.join(LONGEST_STOP);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
