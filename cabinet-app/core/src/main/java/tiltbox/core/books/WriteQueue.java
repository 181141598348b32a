package tiltbox.core.books;

import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Supplier;

/** Sends writes to the books, and runs what waits on each when it is acknowledged, in the order of sending. */
public final class WriteQueue {
    /** A posting's number counts the asides in multiples of this, and the other postings below it. */
    private static final long ASIDE = 1L << 32;

    private final Books books;
    private final Supplier<LocalDateTime> date;
    private final ArrayDeque<Runnable> waiting = new ArrayDeque<>();
    private long acknowledged;
    private long asides;

    public WriteQueue(Books books, Supplier<LocalDateTime> date) {
        this.books = books;
        this.date = date;
    }

    public void write(Write write) {
        write(List.of(write), () -> {});
    }

    /** Stores these in one transaction. */
    public void write(List<? extends Write> writes, Runnable whenStored) {
        waiting.add(whenStored);
        post(writes);
    }

    /**
     * Stores these in their turn, with nothing waiting on them. A recording's answers acknowledge the other postings by
     * count, so this is the only kind that can be added without changing how an older recording plays.
     */
    public void writeAside(List<? extends Write> writes) {
        asides++;
        post(writes);
    }

    /** Runs this after what waits on every write sent so far. It sends nothing. */
    public void whenAllStored(Runnable then) {
        Runnable last = waiting.pollLast();
        if (last == null) {
            then.run();
        } else {
            waiting.add(() -> {
                last.run();
                then.run();
            });
        }
    }

    private void post(List<? extends Write> writes) {
        books.post(new Posting(asides * ASIDE + acknowledged + waiting.size(), date.get(), List.copyOf(writes)));
    }

    public void stored(PostingsStored stored) {
        while (acknowledged < stored.number() % ASIDE && !waiting.isEmpty()) {
            acknowledged++;
            waiting.remove().run();
        }
    }
}
