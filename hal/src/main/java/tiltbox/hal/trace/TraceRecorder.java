package tiltbox.hal.trace;

import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.io.Seat;
import tiltbox.hal.io.ShoveDirection;

/** Passes inputs on, and writes them as a trace on a thread of its own so that the loop never waits for the disk. */
public final class TraceRecorder implements RawInputs {
    private static final long WRITE_EVERY_MILLIS = 200;

    private final RawInputs next;
    private final Writer file;
    private final InputQueue unwritten = new InputQueue();
    private final StringBuilder text =
            new StringBuilder("# Recorded by tiltbox run. Play it back with tiltbox play.\n");
    private final TraceWriter lines = new TraceWriter(text);
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("recorder").daemon().factory());
    private volatile long latestMicros;
    private @Nullable IOException failure;

    public TraceRecorder(Writer file, RawInputs next) {
        this.file = file;
        this.next = next;
        lines.notice(0, new RecordingHeader());
        var _ = thread.scheduleWithFixedDelay(this::write, 0, WRITE_EVERY_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void contact(long micros, Input input, boolean closed) {
        noted(micros).contact(micros, input, closed);
        next.contact(micros, input, closed);
    }

    @Override
    public void accel(long micros, double x, double y, double z) {
        noted(micros).accel(micros, x, y, z);
        next.accel(micros, x, y, z);
    }

    @Override
    public void steer(long micros, Seat seat, int percent) {
        noted(micros).steer(micros, seat, percent);
        next.steer(micros, seat, percent);
    }

    @Override
    public void shove(long micros, ShoveDirection direction, double strength) {
        noted(micros).shove(micros, direction, strength);
        next.shove(micros, direction, strength);
    }

    @Override
    public void notice(long micros, Notice notice) {
        if (!(notice instanceof Notice.Unrecorded)) {
            noted(micros).notice(micros, notice);
        }
        next.notice(micros, notice);
    }

    private RawInputs noted(long micros) {
        latestMicros = micros;
        return unwritten;
    }

    /** Whole lines only, so that a recording cut short still reads. */
    private void write() {
        unwritten.release(latestMicros, lines);
        try {
            if (failure == null && !text.isEmpty()) {
                file.append(text).flush();
            }
        } catch (IOException e) {
            failure = e; // the cabinet plays on, and finish() tells of it
        }
        text.setLength(0);
    }

    /** Ends the trace at this time and closes the file. */
    public void finish(long micros) throws IOException {
        thread.close();
        write();
        lines.end(micros);
        write();
        if (failure != null) {
            throw failure;
        }
        file.close();
    }
}
