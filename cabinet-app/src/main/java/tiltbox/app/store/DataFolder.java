package tiltbox.app.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tiltbox.app.system.Mounts;
import tiltbox.hal.io.BadInputException;

/** The files of one cabinet's books, and the state of the disk under them. */
record DataFolder(Path path) {
    /** Coins are locked out below this, while there is still room for those already falling. */
    static final long RESERVE_BYTES = 4 << 20;

    static final Set<String> FORGETFUL = Set.of("tmpfs", "ramfs", "rootfs", "devtmpfs", "overlay", "aufs");
    private static final List<String> PARTS = List.of("-wal", "-shm", "-journal", "");

    Path books() {
        return path.resolve("books.db");
    }

    Path witness() {
        return path.resolve("books.witness");
    }

    /** A backup that replaces the books at the next start. */
    Path staged() {
        return path.resolve("books.restore");
    }

    Path backups() {
        return path.resolve("backups");
    }

    /** Fails while the folder's partition is not mounted, so that no books are begun, or old ones used, beneath it. */
    void create() throws IOException {
        Mounts.REAL.requirePartition(path);
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
            sync(Objects.requireNonNull(path.toAbsolutePath().getParent()));
        }
    }

    /** Keeps every other cabinet out until the channel is closed or the process dies. */
    FileChannel lock() throws IOException {
        create();
        FileChannel channel =
                FileChannel.open(path.resolve("cabinet.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean locked;
        try {
            locked = channel.tryLock() != null;
        } catch (OverlappingFileLockException _) {
            locked = false;
        }
        if (!locked) {
            channel.close();
            throw new BadInputException(
                    path + ": a cabinet is already running on these books; stop it, or give another --data folder");
        }
        return channel;
    }

    /** The kind of file system if a reboot empties it, and otherwise empty. */
    String forgetful() {
        // Java's FileStore gives the first mount on a folder, and a partition that came late is the last.
        String type = Mounts.REAL.holding(path).map(Mounts.Mount::type).orElse("");
        return FORGETFUL.contains(type) ? type : "";
    }

    /** Why a write is about to fail, or empty. Writes nothing to find out. */
    String warning() {
        if (!Files.isWritable(books())) {
            return Trouble.READ_ONLY;
        }
        return freeBytes() < RESERVE_BYTES ? Trouble.FULL : "";
    }

    /** Whether the books can be checked or copied whole in a few milliseconds. */
    boolean small() {
        return books().toFile().length() <= 1 << 20;
    }

    long freeBytes() {
        return path.toFile().getUsableSpace();
    }

    /** Moves the books into a new folder of this name and a number. Nothing is ever deleted. */
    Path setAside(String name) throws IOException {
        int number = 1;
        while (Files.exists(path.resolve(name + "-" + number))) {
            number++;
        }
        Path aside = Files.createDirectory(path.resolve(name + "-" + number));
        // The main file goes first: without its log it would pass for sound books that are merely behind.
        for (String part : PARTS.reversed()) {
            if (Files.exists(path.resolve("books.db" + part))) {
                Files.move(path.resolve("books.db" + part), aside.resolve("books.db" + part));
            }
        }
        sync(aside);
        sync(path);
        return aside;
    }

    /** Puts a copy in the place of books that are missing or have been set aside. */
    void install(Path copy) throws IOException {
        Path partial = path.resolve("books.partial");
        Files.copy(copy, partial, StandardCopyOption.REPLACE_EXISTING);
        for (String part : PARTS) {
            Files.deleteIfExists(path.resolve("books.db" + part));
        }
        publish(partial, books());
    }

    /** Renames a finished file so that a power cut leaves all of it or none. */
    static void publish(Path partial, Path target) throws IOException {
        try (FileChannel file = FileChannel.open(partial, StandardOpenOption.WRITE)) {
            file.force(true);
        }
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        sync(Objects.requireNonNull(target.toAbsolutePath().getParent()));
    }

    private static void sync(Path folder) throws IOException {
        // Windows cannot open a folder, and has no need to.
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }
}
