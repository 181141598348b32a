package tiltbox.hal.system;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static tiltbox.hal.system.NativeCalls.link;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.invoke.MethodHandle;

/**
 * How soon Linux must run a thread that wakes. Any ordinary thread, the JVM's own compiler among them, may keep another
 * from its core for 3 ms or more. One in real time has the core at once.
 */
public enum Urgency {
    /** Long work that no frame waits for. It is not idle work, since every collection waits for it to pause. */
    BACKGROUND(0),
    ORDINARY(0),
    /** The loop that reads, advances and draws. */
    FRAME(5),
    /** A few microseconds' work that cannot wait for a frame: a coil's end, a sensor's samples, a period of sound. */
    DEVICE(10);

    private static final int SCHED_OTHER = 0;
    private static final int SCHED_RR = 2;
    /** The threads that it starts are ordinary. */
    private static final int SCHED_RESET_ON_FORK = 0x40000000;

    private static final int BACKGROUND_NICENESS = 10;

    /** With a single core, a busy loop in real time would starve the thread that stores the coins. */
    private static final boolean APPLIES = System.getProperty("os.name").equals("Linux")
            && Runtime.getRuntime().availableProcessors() > 1;

    /** Linked only where they exist. To both, 0 is the calling thread. */
    private static final class Calls {
        static final MethodHandle SET_SCHEDULER =
                link("sched_setscheduler", FunctionDescriptor.ofVoid(JAVA_INT, JAVA_INT, ADDRESS));
        static final MethodHandle SET_PRIORITY =
                link("setpriority", FunctionDescriptor.ofVoid(JAVA_INT, JAVA_INT, JAVA_INT));
    }

    private final int priority;

    Urgency(int priority) {
        this.priority = priority;
    }

    /** For the calling thread. Where that is not allowed, as real time is not on most laptops, it stays as it was. */
    public void claim() {
        if (!APPLIES) {
            return;
        }
        try (var arena = Arena.ofConfined()) {
            if (this == BACKGROUND) {
                Calls.SET_PRIORITY.invokeExact(0, 0, BACKGROUND_NICENESS);
            } else {
                int policy = (priority == 0 ? SCHED_OTHER : SCHED_RR) | SCHED_RESET_ON_FORK;
                Calls.SET_SCHEDULER.invokeExact(0, policy, arena.allocateFrom(JAVA_INT, priority));
            }
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    /** The job, for a thread of its own. */
    public Runnable of(Runnable job) {
        return () -> {
            claim();
            job.run();
        };
    }
}
