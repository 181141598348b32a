package tiltbox.app.books;

import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Supplier;

/** Sends writes to the books, and runs what waits on each when it is acknowledged, in the order of sending. */
public final class Clerk {
    private final Books books;
    private final Supplier<LocalDateTime> date;
    private final ArrayDeque<Runnable> waiting = new ArrayDeque<>();
    private long acknowledged;

    public Clerk(Books books, Supplier<LocalDateTime> date) {
        this.books = books;
        this.date = date;
    }

    public void write(Write write) {
        write(List.of(write), () -> {});
    }

    /** Stores these in one transaction. */
    public void write(List<? extends Write> writes, Runnable whenStored) {
        waiting.add(whenStored);
        books.post(new Posting(acknowledged + waiting.size(), date.get(), List.copyOf(writes)));
    }

    public void stored(Stored stored) {
        while (acknowledged < stored.number() && !waiting.isEmpty()) {
            acknowledged++;
            waiting.remove().run();
        }
    }
}
