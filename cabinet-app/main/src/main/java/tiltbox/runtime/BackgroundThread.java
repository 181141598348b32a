package tiltbox.runtime;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tiltbox.hal.system.Urgency;

/** For long work that no frame waits for. */
public final class BackgroundThread {
    private BackgroundThread() {}

    public static ExecutorService named(String name) {
        return Executors.newSingleThreadExecutor(
                job -> Thread.ofPlatform().name(name).daemon().unstarted(Urgency.BACKGROUND.of(job)));
    }
}
