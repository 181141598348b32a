package tiltbox.ui.loop;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.hal.system.Urgency;
import tiltbox.ui.display.Painter;

/** Turns the machine and draws it, until told to stop. */
public final class FrameLoop {
    /** Between frames the machine still turns this often, so that sounds and coins do not wait for a picture. */
    private static final long TURN_EVERY_MICROS = 3000;

    private final PowerOnClock clock;
    private final LongConsumer turn;
    private final FrameSink sink;
    private final Painter screens;
    private final FrameTimes times;
    private final Supplier<Occasion> occasion;
    private final FramePacer pacer = new FramePacer();
    private final FrameGovernor governor = new FrameGovernor();

    /** For a screen that is always in use. */
    public FrameLoop(PowerOnClock clock, LongConsumer turn, FrameSink sink, Painter screens, FrameTimes times) {
        this(clock, turn, sink, screens, times, () -> Occasion.IN_USE);
    }

    /**
     * Joins the parts.
     *
     * @param turn given the time, drains every source and only then advances the machine to that time
     */
    public FrameLoop(
            PowerOnClock clock,
            LongConsumer turn,
            FrameSink sink,
            Painter screens,
            FrameTimes times,
            Supplier<Occasion> occasion) {
        this.occasion = occasion;
        this.clock = clock;
        this.turn = turn;
        this.sink = sink;
        this.screens = screens;
        this.times = times;
    }

    public void runUntil(BooleanSupplier stop) {
        Urgency.FRAME.claim();
        try {
            while (!stop.getAsBoolean()) {
                frame();
                // With no urgent press to wait for, a frame has all its time, and a heavier scene is never late.
                idleUntil(occasion.get() == Occasion.IN_USE ? pacer.nextStart() : pacer.earliestStart());
            }
        } finally {
            Urgency.ORDINARY.claim();
        }
    }

    /** Reads, draws and swaps, at once. */
    public void frame() {
        long began = clock.micros();
        turn.accept(began);
        Occasion now = occasion.get();
        if (now == Occasion.UNATTENDED && governor.couldGoFaster()) {
            sink.goFaster(began);
            governor.wentFaster();
        }
        double scale = governor.scale();
        sink.draw(began, scale, screens);
        long drawn = clock.micros();
        LockSupport.parkNanos(1000 * (pacer.earliestSwap() - drawn));
        sink.show(drawn);
        long swapped = clock.micros();
        times.shown(began, drawn, swapped, pacer.finished(began, drawn, swapped), scale < 1);
        if (now != Occasion.WARMING_UP) {
            governor.finished(drawn - began, sink.refreshMicros(), sink.fasterRefreshMicros());
        }
        pacer.period(sink.refreshMicros(), governor.beats());
    }

    private void idleUntil(long start) {
        for (long now = clock.micros(); now < start; now = clock.micros()) {
            if (start - now > TURN_EVERY_MICROS / 2) {
                turn.accept(now);
            }
            LockSupport.parkNanos(1000 * Math.min(TURN_EVERY_MICROS, start - clock.micros()));
        }
    }
}
