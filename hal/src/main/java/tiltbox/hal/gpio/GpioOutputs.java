package tiltbox.hal.gpio;

import com.pi4j.context.Context;
import com.pi4j.io.exception.IOException;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalState;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.io.Output;
import tiltbox.hal.io.Outputs;
import tiltbox.hal.io.PinAssignment;
import tiltbox.hal.system.Urgency;

/** The lamps and coils. A thread of its own ends each pulse, so that a slow frame cannot cook a coil. */
@SuppressWarnings("EnumOrdinal") // an array, since walking a map on the loop's thread would allocate
final class GpioOutputs implements Outputs {
    private final GpioFaults troubles;
    private final Coil[] coils;
    private final Thread timer =
            Thread.ofPlatform().name("gpio-pulses").daemon().unstarted(Urgency.DEVICE.of(this::endPulses));
    private volatile boolean stopped;

    GpioOutputs(Map<Output, PinAssignment.Load> wired, GpioFaults troubles) {
        this.troubles = troubles;
        coils = Arrays.stream(Output.values())
                .map(output -> new Coil(output, wired.get(output)))
                .toArray(Coil[]::new);
        timer.start();
    }

    @Override
    public synchronized void set(Output output, boolean on) {
        coils[output.ordinal()].waiting = 0;
        coils[output.ordinal()].turn(on && !stopped);
    }

    @Override
    public synchronized void pulse(Output output, int millis) {
        Coil coil = coils[output.ordinal()];
        if (coil.counts && coil.pulsing) {
            coil.waiting++;
            return;
        }
        coil.pulseNanos = TimeUnit.MILLISECONDS.toNanos(millis);
        coil.hold(millis > 0 && !stopped);
        LockSupport.unpark(timer);
    }

    synchronized boolean allConnected() {
        for (Coil coil : coils) {
            if (coil.wired != null && coil.pin == null) {
                return false;
            }
        }
        return true;
    }

    synchronized void connect(Context pi4j) {
        for (Coil coil : coils) {
            coil.connect(pi4j);
        }
    }

    /** Turns everything off for good, whatever the loop asks afterwards. A Pi keeps driving a line that is let go. */
    synchronized void stop() {
        stopped = true;
        for (Coil coil : coils) {
            coil.turn(false);
        }
        LockSupport.unpark(timer);
    }

    private void endPulses() {
        while (!stopped) {
            LockSupport.parkNanos(endDuePulses());
        }
    }

    /** Gives the nanoseconds until the next is due. */
    private synchronized long endDuePulses() {
        long soonest = Long.MAX_VALUE;
        for (Coil coil : coils) {
            if (coil.pulsing && coil.pulseEndNanos - System.nanoTime() <= 0) {
                coil.moveOn();
            }
            if (coil.pulsing) {
                soonest = Math.min(soonest, coil.pulseEndNanos - System.nanoTime());
            }
        }
        return soonest;
    }

    /** Remembers what is wanted while its line is away, and takes that up when the line returns. */
    private final class Coil {
        final Output output;
        final String name;
        final PinAssignment.@Nullable Load wired;

        /** A loop that is catching up asks for pulses too close together, and two that ran together would count once. */
        final boolean counts;

        @Nullable
        DigitalOutput pin;

        boolean on;
        boolean pulsing;
        long pulseNanos;
        long pulseEndNanos;
        int waiting;

        Coil(Output output, PinAssignment.@Nullable Load wired) {
            this.output = output;
            name = EnumNames.of(output);
            this.wired = wired;
            counts = output == Output.METER;
        }

        void hold(boolean wanted) {
            turn(wanted);
            pulsing = true;
            pulseEndNanos = System.nanoTime() + pulseNanos;
        }

        /** A counter rests for as long as it was on, and then takes the next pulse that is waiting. */
        void moveOn() {
            if (counts && on) {
                hold(false);
            } else if (waiting > 0 && !stopped) {
                waiting--;
                hold(true);
            } else {
                turn(false);
            }
        }

        void connect(Context pi4j) {
            dropIfDead();
            if (wired == null || pin != null) {
                return;
            }
            boolean activeHigh = wired.active() == PinAssignment.Level.HIGH;
            try {
                pin = pi4j.create(DigitalOutput.newConfigBuilder(pi4j)
                        .id(name)
                        .bcm(wired.gpio())
                        .onState(DigitalState.getState(activeHigh))
                        .initial(DigitalState.getState(on == activeHigh))
                        .build());
                troubles.clear(name);
            } catch (IOException e) {
                troubles.report(name, new FaultEffect.OutputsDead(List.of(output)), e);
            }
        }

        void turn(boolean wanted) {
            on = wanted;
            pulsing = false;
            DigitalOutput held = pin;
            if (held == null) {
                return;
            }
            try {
                if (on) {
                    held.on();
                } else {
                    held.off();
                }
            } catch (IOException e) {
                drop(held, e);
            }
        }

        /** An output that is never changed would not otherwise notice that its chip has been away. */
        private void dropIfDead() {
            DigitalOutput held = pin;
            if (held != null) {
                try {
                    held.state();
                } catch (IOException e) {
                    drop(held, e);
                }
            }
        }

        private void drop(DigitalOutput dead, IOException cause) {
            dead.close();
            pin = null;
            troubles.report(name, new FaultEffect.OutputsDead(List.of(output)), cause);
        }
    }
}
