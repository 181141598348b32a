package tiltbox.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.system.Mounts;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;
import tiltbox.store.sqlite.DurableFiles;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;

/** The files of one cabinet's books, and the state of the disk under them. */
record DataFolder(Path path) {
    /** Coins are locked out below this, while there is still room for those already falling. */
    static final long RESERVE_BYTES = 4 << 20;

    static final Set<String> FORGETFUL = Set.of("tmpfs", "ramfs", "rootfs", "devtmpfs", "overlay", "aufs");
    /** The place in SQLite's header of the version that may write the file. */
    private static final int WRITE_VERSION = 18;

    private static final String OWNER = "cabinet.card";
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

    /** The card whose takings the folder holds, or empty. It is named apart from the books, which people copy. */
    String owner() throws IOException {
        Path file = path.resolve(OWNER);
        String id = Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
        return id.equals(signed(id.replaceFirst("(?s) .*", ""))) ? id.replaceFirst(" .*", "") : "";
    }

    void claim(String card) throws IOException {
        if (!card.equals(owner())) {
            Files.writeString(path.resolve(OWNER), signed(card));
        }
    }

    /** So that a damaged name is no name. */
    private static String signed(String card) {
        return card + " " + SdCardIdentity.derived(card);
    }

    Path backups() {
        return path.resolve("backups");
    }

    void create() throws IOException {
        DurableFiles.create(path);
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
            throw new BadInputException(Explanation.of("store.cause.in_use", path));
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
    Text warning() {
        if (!Files.isWritable(books())) {
            return SqlErrors.READ_ONLY;
        }
        return freeBytes() < RESERVE_BYTES ? SqlErrors.FULL : Text.NONE;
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
        DurableFiles.sync(aside);
        DurableFiles.sync(path);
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
        DurableFiles.publish(partial, books());
    }
}
