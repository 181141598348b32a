package tiltbox.runtime.system;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Tells systemd that the loop is turning: first that the service is ready, then for its watchdog. A thread carries each
 * message, since the socket can fill, but it sends one only when the loop has turned.
 */
public final class SystemdNotifier {
    private static final long FEED_EVERY_MICROS = 1_000_000;

    private final @Nullable Thread messenger;
    private volatile boolean turned;
    private long nextFeed;

    /** Does nothing, and loads nothing, unless systemd is listening. */
    public SystemdNotifier() {
        messenger = System.getenv("NOTIFY_SOCKET") == null
                ? null
                : Thread.ofPlatform().name("watchdog").daemon().start(this::carry);
    }

    /** For the loop to call at every turn. */
    public void turned(long micros) {
        if (messenger != null && micros >= nextFeed) {
            nextFeed = micros + FEED_EVERY_MICROS;
            turned = true;
            LockSupport.unpark(messenger);
        }
    }

    @SuppressWarnings("restricted")
    private void carry() {
        // Not before the first turn, when the work of linking would hold up the first frame.
        awaitTurn();
        MethodHandle notify = Linker.nativeLinker()
                .downcallHandle(
                        SymbolLookup.libraryLookup("libsystemd.so.0", Arena.global())
                                .findOrThrow("sd_notify"),
                        FunctionDescriptor.ofVoid(JAVA_INT, ADDRESS));
        MemorySegment alive = Arena.global().allocateFrom("WATCHDOG=1");
        try {
            notify.invokeExact(0, Arena.global().allocateFrom("READY=1"));
            while (true) {
                awaitTurn();
                notify.invokeExact(0, alive);
            }
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    private void awaitTurn() {
        while (!turned) {
            LockSupport.park();
        }
        turned = false;
    }
}
