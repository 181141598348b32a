package tiltbox.store;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.io.Notice;
import tiltbox.hal.text.Text;

/**
 * Raises a fault while postings wait and the store's thread does not come back from the disk. It counts its own looks
 * and reads no clock, so time in which the loop or the whole program stood still is not held against the disk.
 */
final class DiskWatchdog implements AutoCloseable {
    private static final Fault STALLED =
            new Fault(Fault.Kind.STORE, "disk", Text.of("store.stalled"), new FaultEffect.DiskStalled());

    /** A card can pause for seconds while it erases. One that takes longer than this has stopped. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final int LOOKS = 40;

    private final AtomicInteger untried = new AtomicInteger();
    private final Consumer<Notice> notices;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("store-watchdog").daemon().factory());
    private int looks;

    DiskWatchdog(Duration patience, Consumer<Notice> notices) {
        this.notices = notices;
        var _ = STALLED.message().toString(); // the catalogue may be on the disk that is to stall
        long pause = patience.toNanos() / LOOKS;
        var _ = thread.scheduleWithFixedDelay(this::look, pause, pause, TimeUnit.NANOSECONDS);
    }

    /** Takes no lock, since the loop calls it. */
    void posted() {
        untried.incrementAndGet();
    }

    /** The disk has answered for so many more postings. If it refused them, the {@link StoreWriter} has said so. */
    synchronized void tried(int postings) {
        untried.addAndGet(-postings);
        if (looks > LOOKS) {
            notices.accept(STALLED.over());
        }
        looks = 0;
    }

    private synchronized void look() {
        if (untried.get() > 0 && ++looks == LOOKS + 1) {
            notices.accept(STALLED);
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
