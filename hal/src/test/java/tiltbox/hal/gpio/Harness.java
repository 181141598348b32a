package tiltbox.hal.gpio;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.Output;
import tiltbox.hal.io.PinAssignment;
import tiltbox.hal.io.PinAssignment.Level;
import tiltbox.hal.io.PinAssignment.Load;
import tiltbox.hal.io.PinAssignment.Pull;
import tiltbox.hal.io.PinAssignment.Switch;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.io.Seat;
import tiltbox.hal.io.ShoveDirection;
import tiltbox.hal.system.PowerOnClock;

/** A small cabinet's wiring on the model kernel, and all that comes out of its input queue. */
final class Harness implements RawInputs, AutoCloseable {
    static final int COIN = 16;
    static final int START = 13;
    static final int SLAM = 27;
    static final int METER = 22;
    static final int LOCKOUT = 23;

    static final PinAssignment WIRING = new PinAssignment(
            PinAssignment.PI_HEADER,
            Map.of(
                    Input.COIN1, new Switch(COIN, Level.LOW, Pull.UP),
                    Input.START, new Switch(START, Level.LOW, Pull.NONE),
                    Input.SLAM, new Switch(SLAM, Level.HIGH, Pull.DOWN)),
            Map.of(Output.METER, new Load(METER, Level.HIGH), Output.LOCKOUT, new Load(LOCKOUT, Level.LOW)));

    record Edge(long micros, Input input, boolean closed) {}

    final ModelKernel kernel = new ModelKernel();
    final PowerOnClock clock = new PowerOnClock();
    final InputQueue queue = new InputQueue();
    final List<Edge> edges = new ArrayList<>();
    final List<Fault> faults = new ArrayList<>();
    private final long originNanos = findOrigin();
    Gpio gpio;

    Harness() {
        kernel.pin(SLAM).high = false;
    }

    Harness powerOn() {
        gpio = new Gpio(WIRING, kernel, clock, queue);
        return this;
    }

    /** An edge in the first milliseconds, which have passed by the time that the lines are open. */
    void edge(long micros, int gpio, boolean high) {
        while (clock.micros() <= micros) {
            LockSupport.parkNanos(1_000_000);
        }
        kernel.pin(gpio).go(high, originNanos + micros * 1000 + 500);
    }

    void drain(long... times) {
        for (long micros : times) {
            gpio.drain(micros);
        }
    }

    /** Lets out all that the queue holds. Only the first time keeps every stamp. */
    Harness release() {
        queue.release(Long.MAX_VALUE, this);
        return this;
    }

    private long findOrigin() {
        long now = System.nanoTime();
        long origin = now - clock.microsAt(now) * 1000;
        while (clock.microsAt(origin + 999) > 0) {
            origin--;
        }
        return origin;
    }

    @Override
    public void contact(long micros, Input input, boolean closed) {
        edges.add(new Edge(micros, input, closed));
    }

    @Override
    public void notice(long micros, Notice notice) {
        faults.add((Fault) notice);
    }

    @Override
    public void accel(long micros, double x, double y, double z) {
        throw new AssertionError();
    }

    @Override
    public void steer(long micros, Seat seat, int percent) {
        throw new AssertionError();
    }

    @Override
    public void shove(long micros, ShoveDirection direction, double strength) {
        throw new AssertionError();
    }

    @Override
    public void close() {
        gpio.close();
    }
}
