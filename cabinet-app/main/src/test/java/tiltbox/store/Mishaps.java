package tiltbox.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What can befall a data folder. */
record Mishaps(Path folder) {
    Path books() {
        return folder.resolve("books.db");
    }

    void flip(long bit) throws IOException {
        byte[] bytes = Files.readAllBytes(books());
        bytes[(int) (bit / 8)] ^= (byte) (1 << bit % 8);
        Files.write(books(), bytes);
    }

    /** Flips a bit of this text wherever the file holds it, since unused bytes may hold it too. */
    void flipIn(String text) throws IOException {
        String whole = Files.readString(books(), StandardCharsets.ISO_8859_1);
        for (int place = whole.indexOf(text); place >= 0; place = whole.indexOf(text, place + 1)) {
            flip(8L * (place + text.length() - 1));
        }
    }

    Mishaps ruinBooks() throws IOException {
        ruin(books());
        return this;
    }

    /** The newest so many. */
    Mishaps ruinBackups(int count) throws IOException {
        for (Path backup : backups().stream().limit(count).toList()) {
            ruin(backup);
        }
        return this;
    }

    List<Path> backups() throws IOException {
        return new Backups(new DataFolder(folder)).newestFirst();
    }

    private static void ruin(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length / 4, bytes.length, (byte) 0x55);
        Files.write(file, bytes);
    }

    Mishaps loseWitness() throws IOException {
        Files.delete(folder.resolve("books.witness"));
        return this;
    }

    Mishaps loseRedoLog() throws IOException {
        empty(folder.resolve("redo"));
        return this;
    }

    void copyIntoPlace(Path backup) throws IOException {
        Files.deleteIfExists(folder.resolve("books.db-wal"));
        Files.copy(backup, books(), StandardCopyOption.REPLACE_EXISTING);
    }

    /** All but the damaged books, which nothing reads again. */
    Mishaps copyTo(Path other) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                if (!folder.relativize(file).toString().startsWith("damaged")) {
                    Files.copy(file, other.resolve(folder.relativize(file)));
                }
            }
        }
        return new Mishaps(other);
    }

    void tearUnsynced(Random random) throws IOException {
        for (Path file : List.of(folder.resolve("books.witness"), folder.resolve("redo/current.log"))) {
            if (Files.exists(file) && random.nextBoolean()) {
                byte[] bytes = Files.readAllBytes(file);
                Files.write(file, Arrays.copyOf(bytes, random.nextInt(bytes.length + 1)));
            }
        }
    }

    static void empty(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
