package tiltbox.store;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.core.books.Posting;
import tiltbox.hal.io.Notice;

/** The store on its own thread. Whatever is posted during one sync shares the next. */
final class ThreadedStore implements Store {

    /** How often it looks for a changed setting, and tries a failed disk again. */
    private static final long LOOK_MILLIS = 250;

    private static final Duration CLOSING = Duration.ofSeconds(20);
    private static final Logger LOG = LoggerFactory.getLogger(ThreadedStore.class);

    /** Empty asks the thread to finish. */
    private final BlockingQueue<Optional<Posting>> inbox = new LinkedBlockingQueue<>();

    private final StoreWriter writer;
    private final Housekeeping housekeeping;

    private final DiskWatchdog watchdog;
    private final Thread thread;

    ThreadedStore(DataFolder folder, LocalDateTime date, Duration patience, Consumer<Notice> notices) {
        writer = new StoreWriter(folder, date, notices);
        housekeeping = new Housekeeping(folder, writer, notices);
        writer.work();
        watchdog = new DiskWatchdog(patience, notices);
        thread = Thread.ofPlatform().name("store").daemon().start(this::serve);
    }

    @Override
    public void post(Posting posting) {
        watchdog.posted();
        inbox.add(Optional.of(posting));
    }

    private void serve() {
        List<Optional<Posting>> batch = new ArrayList<>();
        long busyNanos = System.nanoTime();
        try (writer) {
            while (!batch.contains(Optional.<Posting>empty())) {
                batch.clear();
                Optional<Posting> first = inbox.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
                if (first != null) {
                    batch.add(first);
                    inbox.drainTo(batch);
                    batch.forEach(posting -> posting.ifPresent(writer::add));
                }
                writer.work();
                watchdog.tried(batch.size());
                if (!batch.isEmpty()) {
                    busyNanos = System.nanoTime();
                } else {
                    housekeeping.afterQuiet(Duration.ofNanos(System.nanoTime() - busyNanos));
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public @Nullable Filed replayOf(long entry) {
        return writer.replayOf(entry);
    }

    @Override
    public void close() {
        inbox.add(Optional.empty());
        try {
            if (!thread.join(CLOSING)) {
                LOG.error("The disk did not finish its last write in {} s", CLOSING.toSeconds());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            watchdog.close();
        }
    }
}
