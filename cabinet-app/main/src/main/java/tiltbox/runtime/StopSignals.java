package tiltbox.runtime;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns SIGTERM and Ctrl-C into a request to stop, and keeps the JVM alive until the stop is done. */
public final class StopSignals implements AutoCloseable {
    /** Enough for a slow card to sync; a hung loop must not hold up a shutdown for ever. */
    private static final long PATIENCE_SECONDS = 20;

    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile boolean asked;

    public StopSignals() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::askAndWait, "termination"));
    }

    private void askAndWait() {
        asked = true;
        try {
            stopped.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    public boolean asked() {
        return asked;
    }

    @Override
    public void close() {
        stopped.countDown();
    }
}
