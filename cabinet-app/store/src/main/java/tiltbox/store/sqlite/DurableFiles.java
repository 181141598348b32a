package tiltbox.store.sqlite;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tiltbox.hal.system.Mounts;

/** Folders and files that a power cut must leave whole. */
public final class DurableFiles {
    private DurableFiles() {}

    /** Fails while the folder's partition is not mounted, so that no books are begun, or old ones used, beneath it. */
    public static void create(Path path) throws IOException {
        Mounts.REAL.requirePartition(path);
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
            sync(Objects.requireNonNull(path.toAbsolutePath().getParent()));
        }
    }

    /** In the order of their names. A folder that does not exist has none. */
    public static List<Path> list(Path folder, Pattern name) throws IOException {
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
    public static void publish(Path partial, Path target) throws IOException {
        try (FileChannel file = FileChannel.open(partial, StandardOpenOption.WRITE)) {
            file.force(true);
        }
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        sync(Objects.requireNonNull(target.toAbsolutePath().getParent()));
    }

    public static void sync(Path folder) throws IOException {
        // Windows cannot open a folder, and has no need to.
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }
}
