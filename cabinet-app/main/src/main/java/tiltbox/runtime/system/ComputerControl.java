package tiltbox.runtime.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.text.Explanation;

/**
 * What the operator's menu may ask of the computer. Each call can wait for a disk, so none is for the loop's thread. A
 * failure's message is fit for the screen.
 */
public final class ComputerControl {
    /** Work on the stick's top folder, which is there only until the work returns. */
    @FunctionalInterface
    public interface StickJob<T> {
        T run(Path stick) throws IOException;
    }

    private record Service(Path socket, Path data) {}

    private final @Nullable Service service;
    private final @Nullable Path stickFolder;

    private ComputerControl(@Nullable Service service, @Nullable Path stickFolder) {
        this.service = service;
        this.stickFolder = stickFolder;
    }

    /**
     * The real computer if this process is the installed service, whose unit alone names the socket; otherwise {@link
     * #untouched}.
     *
     * @param stickFolder stands in for the USB stick, if given
     */
    public static ComputerControl running(Path data, @Nullable Path stickFolder) {
        String socket = System.getenv("TILTBOX_RIGHTS");
        return socket == null ? untouched(stickFolder) : installed(Path.of(socket), data, stickFolder);
    }

    /** Refuses everything but work on the folder that stands in for a stick. */
    public static ComputerControl untouched(@Nullable Path stickFolder) {
        return new ComputerControl(null, stickFolder);
    }

    static ComputerControl installed(Path socket, Path data, @Nullable Path stickFolder) {
        return new ComputerControl(new Service(socket, data), stickFolder);
    }

    public boolean isInstalled() {
        return service != null;
    }

    /** Sets the system's clock, and the battery clock if there is one, to this time in the present zone. */
    public void setClock(LocalDateTime now) throws IOException {
        ask(
                "task.uninstalled.clock",
                "clock " + now.atZone(ZoneId.systemDefault()).toEpochSecond());
    }

    /**
     * Acts at once, and on every later start and command. The zone is kept beside the books, where the launcher reads
     * it, because a read-only root could not keep it. Setting the same zone again writes nothing. Null gives
     * the system's own zone back.
     */
    public void setZone(@Nullable ZoneId zone) throws IOException {
        Path data = service("task.uninstalled.zone").data();
        if (zone == null) {
            if (Files.deleteIfExists(data.resolve("timezone"))) {
                TimeZone.setDefault(systemZone());
            }
            return;
        }
        if (zone.equals(ZoneId.systemDefault())) {
            return;
        }
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
        Path partial = data.resolve("timezone.partial");
        Files.deleteIfExists(partial);
        Files.writeString(partial, zone.getId() + "\n", StandardOpenOption.CREATE, StandardOpenOption.SYNC);
        Files.move(partial, data.resolve("timezone"), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Java cannot tell it, having been started with the operator's zone in TZ. */
    private static TimeZone systemZone() throws IOException {
        Path link = Path.of("/etc/localtime");
        String file = Files.isSymbolicLink(link) ? Files.readSymbolicLink(link).toString() : "UTC";
        return TimeZone.getTimeZone(file.replaceFirst(".*zoneinfo/", ""));
    }

    /** Returns once it has begun. The cabinet is then stopped as by SIGTERM, with its books closed. */
    public void restart() throws IOException {
        ask("task.uninstalled.restart", "restart");
    }

    public void shutDown() throws IOException {
        ask("task.uninstalled.shut_down", "shutdown");
    }

    /** Mounts the stick, does the job and unmounts. When this returns, the stick is safe to pull out. */
    public <T> T onStick(StickJob<T> job) throws IOException {
        if (stickFolder != null) {
            if (!Files.isDirectory(stickFolder)) {
                throw new IOException(Explanation.of("task.stick.no_folder", stickFolder));
            }
            return job.run(stickFolder);
        }
        try (RootHelperClient rights =
                new RootHelperClient(service("task.uninstalled.stick").socket())) {
            T result = job.run(Path.of(rights.ask("stick")));
            rights.ask("eject");
            return result;
        }
    }

    private void ask(String refusalKey, String request) throws IOException {
        try (RootHelperClient rights = new RootHelperClient(service(refusalKey).socket())) {
            rights.ask(request);
        }
    }

    private Service service(String refusalKey) throws IOException {
        if (service == null) {
            throw new IOException(Explanation.of(refusalKey));
        }
        return service;
    }
}
