package tiltbox.setup.boot;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tiltbox.hal.io.BadInputException;

/** The boot partition's files. Text is read a byte to a character so that whatever is in a comment is written back. */
final class BootFolder {
    static final String CONFIG = "config.txt";
    static final String CMDLINE = "cmdline.txt";

    /** The three bytes that some Windows editors put first. */
    static final String BOM = "\u00EF\u00BB\u00BF";

    /** A hundred times the stock config.txt. */
    private static final int MOST_BYTES = 131_072;

    /** Ten times a Pi 5's device tree. */
    private static final int MOST_BINARY_BYTES = 1 << 20;

    private final Path folder;

    BootFolder(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** A line without the marks and spaces round it. */
    static String bare(String line) {
        return (line.startsWith(BOM) ? line.substring(BOM.length()) : line).strip();
    }

    void require(String name) {
        if (!Files.exists(path(name))) {
            throw new BadInputException(path(name) + ": no such file; is this a Raspberry Pi's boot partition?");
        }
    }

    /** Nothing for a file that is absent, as the firmware has it. */
    String read(String name) {
        Path file = path(name);
        try (InputStream in = Files.newInputStream(file)) {
            String text = new String(in.readNBytes(MOST_BYTES + 1), StandardCharsets.ISO_8859_1);
            if (text.length() > MOST_BYTES) {
                throw new BadInputException(file + ": too long for a boot setting (over " + MOST_BYTES + " bytes)");
            }
            if (text.indexOf('\0') >= 0) {
                throw new BadInputException(
                        file + ": not plain text, so the Pi cannot read it; save it again as UTF-8");
            }
            return text;
        } catch (NoSuchFileException absent) {
            return "";
        } catch (IOException e) {
            throw new BadInputException(file + ": cannot be read (" + e + ")");
        }
    }

    /** Nothing for a file that cannot be read. One that is too long is cut short, and so reads as damaged. */
    Optional<byte[]> binary(String name) {
        try (InputStream in = Files.newInputStream(path(name))) {
            return Optional.of(in.readNBytes(MOST_BINARY_BYTES));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    static String copyOf(String name, int number) {
        return name + ".before-tiltbox-" + number;
    }

    /** Copies every old file before it replaces any, and gives the copies. Each file is replaced whole or not at all. */
    List<Path> write(List<BootFileChange> changes) throws IOException {
        for (BootFileChange change : changes) {
            if (!read(change.file()).equals(change.before())) {
                throw new IOException(change.file() + " has been edited since the changes were shown");
            }
        }
        List<Path> copies = new ArrayList<>();
        for (BootFileChange change : changes) {
            if (!change.before().isEmpty()) {
                Path copy = Stream.iterate(1, number -> number + 1)
                        .map(number -> path(copyOf(change.file(), number)))
                        .filter(unused -> !Files.exists(unused, LinkOption.NOFOLLOW_LINKS))
                        .findFirst()
                        .orElseThrow();
                replace(copy, change.before());
                copies.add(copy);
            }
        }
        for (BootFileChange change : changes) {
            replace(path(change.file()), change.after());
        }
        return copies;
    }

    private static void replace(Path named, String text) throws IOException {
        Path file = Files.exists(named) ? named.toRealPath() : named;
        Path draft = file.resolveSibling(file.getFileName() + ".tiltbox-new");
        try {
            Files.writeString(
                    draft,
                    text,
                    StandardCharsets.ISO_8859_1,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        // Windows cannot open a folder, and writes a card through by itself.
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel names = FileChannel.open(file.resolveSibling("."))) {
                names.force(true);
            }
        }
    }

    /** A name from config.txt counts from the top of the partition, with or without a slash. */
    private Path path(String name) {
        if (!name.matches("[\\w./+=@-]+") || name.contains("..")) {
            throw new BadInputException(
                    CONFIG + " names a file that is not on the boot partition: " + name.replaceAll("[^ -~]", "?"));
        }
        return folder.resolve(name.replaceFirst("^/+", ""));
    }
}
