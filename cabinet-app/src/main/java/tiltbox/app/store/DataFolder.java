package tiltbox.app.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tiltbox.app.system.Mounts;
import tiltbox.hal.io.BadInputException;

/** The files of one cabinet's books, and the state of the disk under them. */
record DataFolder(Path path) {
    /** Coins are locked out below this, while there is still room for those already falling. */
    static final long RESERVE_BYTES = 4 << 20;

    static final Set<String> FORGETFUL = Set.of("tmpfs", "ramfs", "rootfs", "devtmpfs", "overlay", "aufs");
    /** The place in SQLite's header of the version that may write the file. */
    private static final int WRITE_VERSION = 18;

    private static final List<String> PARTS = List.of("-wal", "-shm", "-journal", "");

    Path books() {
        return path.resolve("books.db");
    }

    Path witness() {
        return path.resolve("books.witness");
    }

    RedoLog redoLog() {
        return new RedoLog(path.resolve("redo"));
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

    boolean hasBooks() {
        return books().toFile().length() > 0;
    }

    /** One damaged byte can make SQLite take a file for read-only. Ask only when no connection is writing. */
    boolean headerForbidsWriting() throws IOException {
        try (InputStream in = Files.newInputStream(books())) {
            byte[] header = in.readNBytes(WRITE_VERSION + 1);
            return header.length > WRITE_VERSION && Byte.toUnsignedInt(header[WRITE_VERSION]) > 2;
        }
    }

    /** Whether this much could be spared for something that coins can do without. */
    boolean hasRoomFor(long bytes) {
        return freeBytes() >= bytes + 8 * RESERVE_BYTES;
    }

    /** Whether the books can be checked or copied whole in a few milliseconds. */
    boolean small() {
        return books().toFile().length() <= 1 << 20;
    }

    private long freeBytes() {
        return path.toFile().getUsableSpace();
    }

    /** Of this name and a number. What is put in one is never deleted. */
    Path newFolder(String name) throws IOException {
        int number = 1;
        while (Files.exists(path.resolve(name + "-" + number))) {
            number++;
        }
        return Files.createDirectory(path.resolve(name + "-" + number));
    }

    /** Moves the books into a {@link #newFolder}. */
    Path setAside(String name) throws IOException {
        Path aside = newFolder(name);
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
    void install(Sql copy) throws IOException, SQLException {
        Path partial = path.resolve("books.partial");
        Files.deleteIfExists(partial);
        copy.copyTo(partial);
        for (String part : PARTS) {
            Files.deleteIfExists(path.resolve("books.db" + part));
        }
        publish(partial, books());
    }

    /** In the order of their names. A folder that does not exist has none. */
    static List<Path> list(Path folder, Pattern name) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file ->
                            name.matcher(String.valueOf(file.getFileName())).matches())
                    .sorted()
                    .toList();
        }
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
