package tiltbox.hal.io;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes inputs from any thread in any order, and gives them to the loop in time order. It never drops one, and it
 * reuses its entries, so that a steady stream allocates nothing.
 */
public final class InputQueue implements RawInputs {
    private enum Kind {
        CONTACT,
        ACCEL,
        STEER,
        SHOVE,
        NOTICE
    }

    private static final class Entry implements Comparable<Entry> {
        long micros;
        long arrival;
        Kind kind = Kind.NOTICE;

        @Nullable
        Object subject;

        double x;
        double y;
        double z;

        @Override
        public int compareTo(Entry other) {
            return micros != other.micros ? Long.compare(micros, other.micros) : Long.compare(arrival, other.arrival);
        }
    }

    private final PriorityQueue<Entry> waiting = new PriorityQueue<>();
    private final ArrayDeque<Entry> spare = new ArrayDeque<>();
    private final LongConsumer edges;
    private long arrivals;
    private long releasedMicros;

    public InputQueue() {
        this(_ -> {});
    }

    /** As each contact is released, {@code edges} is told when it really happened. */
    public InputQueue(LongConsumer edges) {
        this.edges = edges;
    }

    @Override
    public void contact(long micros, Input input, boolean closed) {
        add(micros, Kind.CONTACT, input, closed ? 1 : 0, 0, 0);
    }

    @Override
    public void accel(long micros, double x, double y, double z) {
        add(micros, Kind.ACCEL, null, x, y, z);
    }

    @Override
    public void steer(long micros, Seat seat, int percent) {
        add(micros, Kind.STEER, seat, percent, 0, 0);
    }

    @Override
    public void shove(long micros, ShoveDirection direction, double strength) {
        add(micros, Kind.SHOVE, direction, strength, 0, 0);
    }

    @Override
    public void notice(long micros, Notice notice) {
        add(micros, Kind.NOTICE, notice, 0, 0, 0);
    }

    /**
     * Delivers all that happened up to {@code micros}; later inputs wait. One that arrives after its time has been
     * released acts at the earliest time still open, so time never runs backwards. For the loop's thread only.
     */
    public void release(long micros, RawInputs into) {
        for (Entry entry = next(null, micros); entry != null; entry = next(entry, micros)) {
            long at = Math.max(releasedMicros, entry.micros);
            switch (entry.kind) {
                case CONTACT -> {
                    into.contact(at, (Input) Objects.requireNonNull(entry.subject), entry.x != 0);
                    edges.accept(entry.micros);
                }
                case ACCEL -> into.accel(at, entry.x, entry.y, entry.z);
                case STEER -> into.steer(at, (Seat) Objects.requireNonNull(entry.subject), (int) entry.x);
                case SHOVE -> into.shove(at, (ShoveDirection) Objects.requireNonNull(entry.subject), entry.x);
                case NOTICE -> into.notice(at, (Notice) Objects.requireNonNull(entry.subject));
            }
            releasedMicros = at;
        }
        releasedMicros = Math.max(releasedMicros, micros);
    }

    private synchronized void add(long micros, Kind kind, @Nullable Object subject, double x, double y, double z) {
        Entry entry = spare.isEmpty() ? new Entry() : spare.pop();
        entry.micros = micros;
        entry.arrival = arrivals++;
        entry.kind = kind;
        entry.subject = subject;
        entry.x = x;
        entry.y = y;
        entry.z = z;
        waiting.add(entry);
    }

    private synchronized @Nullable Entry next(@Nullable Entry used, long micros) {
        if (used != null) {
            used.subject = null;
            spare.push(used);
        }
        Entry first = waiting.peek();
        return first != null && first.micros <= micros ? waiting.poll() : null;
    }
}
