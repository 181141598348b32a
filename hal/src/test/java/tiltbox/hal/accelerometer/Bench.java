package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import tiltbox.hal.i2c.I2cBus;
import tiltbox.hal.i2c.I2cDevice;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.io.Seat;
import tiltbox.hal.io.SensorFound;
import tiltbox.hal.io.ShoveDirection;

/** The driver on a 400 kHz bus of chip models, in virtual time. Transfers take time, and the thread wakes unevenly. */
final class Bench implements I2cBus, SensorTimer, RawInputs {
    static final SensorSetup PROBE = new SensorSetup(Optional.empty(), OptionalInt.empty(), Mounting.FLAT);

    record Sample(long micros, long arrivalMicros, double x, double y, double z) {}

    private record Cue(long micros, Runnable action) {}

    final List<Sample> samples = new ArrayList<>();
    final List<Fault> faults = new ArrayList<>();
    final List<SensorFound> found = new ArrayList<>();
    boolean keepSamples = true;
    boolean unplugged;
    boolean busMissing;

    private final Map<Integer, ChipModel> chips = new HashMap<>();
    private final PriorityQueue<Cue> cues = new PriorityQueue<>(Comparator.comparingLong(Cue::micros));
    private final SplittableRandom random = new SplittableRandom(2);
    private long now;
    private long end;
    private long busyMicros;

    ChipModel fit(ChipFamily family) {
        return fit(family.addresses().getFirst(), ChipModel.of(family));
    }

    ChipModel fit(int address, ChipModel chip) {
        chips.put(address, chip);
        return chip;
    }

    Bench when(double seconds, Runnable action) {
        cues.add(new Cue((long) (seconds * 1e6), action));
        return this;
    }

    /** The driver's thread is held up for so long. */
    void stall(int millis) {
        now += millis * 1000L;
    }

    Bench run(double seconds) {
        return run(PROBE, seconds);
    }

    Bench run(SensorSetup setup, double seconds) {
        end = (long) (seconds * 1e6);
        new SensorSupervisor(this, setup, this, this).run();
        return this;
    }

    List<Sample> between(double from, double to) {
        return samples.stream()
                .filter(s -> s.micros() >= from * 1e6 && s.micros() < to * 1e6)
                .toList();
    }

    double busLoad() {
        return (double) busyMicros / now;
    }

    @Override
    public long micros() {
        return now;
    }

    @Override
    public void pause(long micros) throws InterruptedException {
        advance(Math.max(0, micros) + 50 + random.nextInt(500));
        if (now >= end) {
            throw new InterruptedException();
        }
    }

    private void advance(long micros) {
        now += micros;
        while (!cues.isEmpty() && cues.peek().micros() <= now) {
            chips.values().forEach(chip -> chip.runUntil(now));
            cues.remove().action().run();
        }
    }

    @Override
    public I2cDevice at(int address) throws IOException {
        if (busMissing) {
            throw new IOException("/dev/i2c-1 is missing.");
        }
        Integer key = address;
        return new I2cDevice() {
            @Override
            public void write(int register, int value) throws IOException {
                ChipModel chip = reach(key);
                chip.writes++;
                chip.write(register, value);
            }

            @Override
            public void read(int register, byte[] into, int length) throws IOException {
                reach(key).read(register, into, length);
                clock(9 * length);
            }
        };
    }

    private ChipModel reach(Integer address) throws IOException {
        clock(30);
        ChipModel chip = chips.get(address);
        if (chip == null || unplugged) {
            throw new IOException("no answer");
        }
        chip.runUntil(now);
        return chip;
    }

    private void clock(int bits) {
        long micros = bits * 5L / 2;
        busyMicros += micros;
        advance(micros);
    }

    @Override
    public void accel(long micros, double x, double y, double z) {
        if (keepSamples) {
            samples.add(new Sample(micros, now, x, y, z));
        }
    }

    @Override
    public void notice(long micros, Notice notice) {
        if (notice instanceof Fault fault) {
            faults.add(fault);
        } else {
            found.add((SensorFound) notice);
        }
    }

    @Override
    public void contact(long micros, Input input, boolean closed) {
        throw new AssertionError("an accelerometer has no contacts");
    }

    @Override
    public void steer(long micros, Seat seat, int percent) {
        throw new AssertionError("an accelerometer does not steer");
    }

    @Override
    public void shove(long micros, ShoveDirection direction, double strength) {
        throw new AssertionError("an accelerometer gives samples, not shoves");
    }
}
