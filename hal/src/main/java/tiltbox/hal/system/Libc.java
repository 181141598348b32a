package tiltbox.hal.system;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static tiltbox.hal.system.NativeCalls.link;

import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The real kernel, through the C library and the foreign function API. For any thread. */
@SuppressWarnings("restricted")
public final class Libc implements Kernel {
    private static final int O_RDWR_CLOEXEC = 0x2 | 0x80000;
    private static final int CLOCK_MONOTONIC = 1;

    private static final Linker.Option VARIADIC = Linker.Option.firstVariadicArg(2);
    private static final MethodHandle OPEN = link("open", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_INT), VARIADIC);
    private static final MethodHandle IOCTL =
            link("ioctl", FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_LONG, ADDRESS), VARIADIC);
    private static final MethodHandle READ =
            link("read", FunctionDescriptor.of(JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG));
    private static final MethodHandle POLL =
            link("poll", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_LONG, JAVA_INT));
    private static final MethodHandle CLOSE = link("close", FunctionDescriptor.ofVoid(JAVA_INT));
    private static final MethodHandle CLOCK_GETTIME =
            link("clock_gettime", FunctionDescriptor.ofVoid(JAVA_INT, ADDRESS));
    private static final MethodHandle STRERROR = link("strerror", FunctionDescriptor.of(ADDRESS, JAVA_INT));

    /**
     * Each thread's own {@code errno}, read straight after a call. The linker's way of capturing it makes 40 bytes of
     * garbage a call. The JVM might overwrite it first, but so rarely that the cost is one wrongly worded fault.
     */
    private static final ThreadLocal<MemorySegment> ERRNO = ThreadLocal.withInitial(Libc::findErrno);

    @Override
    public List<String> devices(String prefix) {
        File[] found = new File("/dev").listFiles((_, name) -> name.startsWith(prefix));
        return found == null
                ? List.of()
                : Arrays.stream(found).map(File::getPath).sorted().toList();
    }

    @Override
    public String ownerOf(String chipPath) {
        try {
            Path chip = Path.of("/sys/bus/gpio/devices")
                    .resolve(Path.of(chipPath).getFileName())
                    .toRealPath();
            return chip.getName(chip.getNameCount() - 2).toString();
        } catch (IOException _) {
            return "";
        }
    }

    @Override
    public int open(String path) {
        MemorySegment errno = ERRNO.get();
        try (var arena = Arena.ofConfined()) {
            return result((int) OPEN.invokeExact(arena.allocateFrom(path), O_RDWR_CLOEXEC), errno);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public int ioctl(int fd, long request, MemorySegment argument) {
        MemorySegment errno = ERRNO.get();
        try {
            return result((int) IOCTL.invokeExact(fd, request, argument), errno);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public int read(int fd, MemorySegment into) {
        MemorySegment errno = ERRNO.get();
        try {
            return result((long) READ.invokeExact(fd, into, into.byteSize()), errno);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public int poll(MemorySegment fds, int count) {
        MemorySegment errno = ERRNO.get();
        try {
            return result((int) POLL.invokeExact(fds, (long) count, 0), errno);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close(int fd) {
        try {
            CLOSE.invokeExact(fd);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public long monotonicNanos() {
        try (var arena = Arena.ofConfined()) {
            MemorySegment time = arena.allocate(JAVA_LONG, 2);
            CLOCK_GETTIME.invokeExact(CLOCK_MONOTONIC, time);
            return time.getAtIndex(JAVA_LONG, 0) * 1_000_000_000 + time.getAtIndex(JAVA_LONG, 1);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String explain(int result) {
        try {
            return ((MemorySegment) STRERROR.invokeExact(-result))
                    .reinterpret(Integer.MAX_VALUE)
                    .getString(0);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    private static int result(long returned, MemorySegment errno) {
        return returned < 0 ? -Math.max(1, errno.get(JAVA_INT, 0)) : (int) returned;
    }

    private static MemorySegment findErrno() {
        // A Mac has none of our devices, but must be able to say so.
        String name = System.getProperty("os.name").startsWith("Mac") ? "__error" : "__errno_location";
        try {
            return ((MemorySegment) link(name, FunctionDescriptor.of(ADDRESS)).invokeExact())
                    .reinterpret(Integer.BYTES);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
