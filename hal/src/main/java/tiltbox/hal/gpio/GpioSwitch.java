package tiltbox.hal.gpio;

import com.pi4j.context.Context;
import com.pi4j.io.exception.IOException;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.PullResistance;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.PinAssignment;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.text.Text;

/** One switch: passes on its edges, and keeps what the cabinet has been told in step with the real level. */
final class GpioSwitch {
    /** How long a release that the kernel never reported can go unnoticed. */
    private static final long LOOK_EVERY_MICROS = 100_000;

    /** A level is seen before its edge is queued, so a difference is believed only if no edge follows in this time. */
    private static final long EDGE_DUE_MICROS = 5_000;

    private static final long LOSS_SHOWN_MICROS = 10_000_000;
    private static final long NEVER = Long.MAX_VALUE;

    private final Input input;
    private final PinAssignment.Switch wired;
    private final EdgeClock clock;
    private final RawInputs into;
    private final GpioFaults troubles;
    private final String name;
    private final GpioLine.Edges passOn = this::edge;

    private InputProvider.@Nullable TimedInput pin;
    private boolean toldClosed;
    private long toldMicros;
    private long nextLookMicros;
    private long differsSinceMicros = NEVER;
    private long lossShownUntilMicros = NEVER;

    GpioSwitch(Input input, PinAssignment.Switch wired, EdgeClock clock, RawInputs into, GpioFaults troubles) {
        this.input = input;
        this.wired = wired;
        this.clock = clock;
        this.into = into;
        this.troubles = troubles;
        name = EnumNames.of(input);
    }

    /** The descriptor to poll, or -1, which {@code poll} skips. */
    int fd() {
        return pin == null ? -1 : pin.line().fd();
    }

    void connect(Context pi4j) {
        if (pin != null) {
            return;
        }
        try {
            pin = (InputProvider.TimedInput) pi4j.create(DigitalInput.newConfigBuilder(pi4j)
                    .id(name)
                    .bcm(wired.gpio())
                    .onState(DigitalState.getState(wired.active() == PinAssignment.Level.HIGH))
                    .pull(
                            switch (wired.pull()) {
                                case UP -> PullResistance.PULL_UP;
                                case DOWN -> PullResistance.PULL_DOWN;
                                case NONE -> PullResistance.OFF;
                            })
                    .build());
            troubles.clear(name);
        } catch (IOException e) {
            troubles.report(name, new FaultEffect.SwitchUnread(input), e);
        }
    }

    /** Takes the level now as the level at power-on. Edges so far are only the pull resistor taking hold. */
    void powerOn(boolean ready, MemorySegment buffer) {
        if (pin == null) {
            return;
        }
        try {
            if (ready) {
                pin.line().readEdges(buffer, (_, _, _) -> {});
            }
            if (pin.isOn()) {
                tell(0, true);
            }
        } catch (IOException e) {
            lose(0, e);
        }
    }

    /** Passes on the edges, if {@code poll} found it ready, and looks at the level after any and from time to time. */
    void drain(long nowMicros, boolean ready, MemorySegment buffer) {
        if (nowMicros >= lossShownUntilMicros) {
            lossShownUntilMicros = NEVER;
            troubles.clear(lossSubject());
        }
        if (pin == null || (!ready && nowMicros < nextLookMicros)) {
            return;
        }
        try {
            if (ready) {
                pin.line().readEdges(buffer, passOn);
                differsSinceMicros = NEVER;
            }
            compare(nowMicros, pin.isOn());
        } catch (IOException e) {
            lose(nowMicros, e);
        }
    }

    private void edge(long kernelNanos, boolean high, int lost) {
        tell(clock.micros(kernelNanos), high == (wired.active() == PinAssignment.Level.HIGH));
        if (lost != 0) {
            if (lossShownUntilMicros == NEVER) {
                troubles.report(
                        lossSubject(),
                        new FaultEffect.None(),
                        Text.of("gpio.line.lost_edges", wired.gpio(), name, lost));
            }
            lossShownUntilMicros = toldMicros + LOSS_SHOWN_MICROS;
        }
    }

    private void compare(long nowMicros, boolean closed) {
        if (closed != toldClosed && differsSinceMicros == NEVER) {
            differsSinceMicros = nowMicros;
            nextLookMicros = nowMicros + EDGE_DUE_MICROS;
            return;
        }
        if (closed != toldClosed) {
            tell(differsSinceMicros, closed);
        }
        differsSinceMicros = NEVER;
        nextLookMicros = nowMicros + LOOK_EVERY_MICROS;
    }

    private void lose(long nowMicros, IOException cause) {
        if (pin != null) {
            pin.close();
            pin = null;
        }
        differsSinceMicros = NEVER;
        troubles.report(name, new FaultEffect.SwitchUnread(input), cause);
        if (toldClosed) {
            tell(nowMicros, false);
        }
    }

    /** The queue behind us sorts by time, so one line's reports must never run backwards. */
    private void tell(long micros, boolean closed) {
        toldMicros = Math.max(toldMicros, micros);
        toldClosed = closed;
        into.contact(toldMicros, input, closed);
    }

    private String lossSubject() {
        return name + " edges";
    }
}
