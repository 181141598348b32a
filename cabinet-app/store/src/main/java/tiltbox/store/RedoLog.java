package tiltbox.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;
import tiltbox.store.sqlite.DurableFiles;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Every commit since the oldest backup, so that a backup can be brought up to the moment at which the books were lost.
 * A commit is a line of text with a checksum. It is appended just before it is made, under the books' write lock, and
 * is not synced, so it adds no wait to a coin.
 */
record RedoLog(Path folder) {
    /**
     * What took the books from one {@link Checksums#state} to the next. With no statements, it was a change that cannot
     * be repeated, or, if the states are the same, word that the commit before it failed.
     */
    record Commit(String before, String after, List<Sql.Change> changes) {
        private boolean repeatable() {
            return !changes.isEmpty() || before.equals(after);
        }
    }

    private interface Reader {
        void read(Commit commit) throws SQLException;
    }

    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    private static final int CHECKSUM_DIGITS = 16;

    private Path current() {
        return folder.resolve("current.log");
    }

    void append(Commit commit) throws IOException {
        String json = JSON.writeValueAsString(commit);
        Files.createDirectories(folder);
        // The break comes first, to end a line that a power cut tore.
        Files.writeString(
                current(), "\n" + checksum(json) + json, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** How much has been logged since the last backup. */
    long bytes() {
        return current().toFile().length();
    }

    /** Begins a new file. The old one takes the number of the backup that is about to be made. */
    void turn(long number) throws IOException {
        if (Files.exists(current())) {
            Files.move(current(), numbered(number));
        }
    }

    /** Deletes what led up to the backup of this number. */
    void forgetThrough(long number) throws IOException {
        for (Path file : files()) {
            if (file.compareTo(numbered(number)) <= 0) {
                Files.delete(file);
            }
        }
    }

    long lastNumber() throws IOException {
        return files().stream()
                .filter(file -> !file.equals(current()))
                .mapToLong(file -> Long.parseLong(String.valueOf(file.getFileName()), 0, 12, 10))
                .max()
                .orElse(0);
    }

    /** Repeats every commit that follows on from the books as they are, and says whether that reached the last. */
    boolean replay(Sql sql) throws IOException, SQLException {
        String[] last = {""};
        read(files(), commit -> {
            last[0] = commit.after();
            if (commit.repeatable() && commit.before().equals(Checksums.state(sql))) {
                repeat(sql, commit);
            }
        });
        return last[0].equals(Checksums.state(sql));
    }

    /** Whether the backup of this number, in one state, could be brought to the other. */
    boolean leads(long number, String from, String to) throws IOException, SQLException {
        Set<String> reached = new HashSet<>(Set.of(from));
        read(
                files().stream()
                        .filter(file -> file.compareTo(numbered(number)) > 0)
                        .toList(),
                commit -> {
                    if (commit.repeatable() && reached.contains(commit.before())) {
                        reached.add(commit.after());
                    }
                });
        return reached.contains(to);
    }

    private static void repeat(Sql sql, Commit commit) throws SQLException {
        try {
            sql.whollyOrNot(() -> {
                for (Sql.Change change : commit.changes()) {
                    sql.repeat(change);
                }
                if (!Checksums.state(sql).equals(commit.after())) {
                    throw new IllegalStateException("it gives another result");
                }
            });
        } catch (SQLException | RuntimeException failure) {
            if (!SqlErrors.isBug(failure)) {
                throw failure;
            }
            LoggerFactory.getLogger(RedoLog.class).warn("Commit {} could not be repeated", commit.after(), failure);
        }
    }

    /** A commit that is followed by another from the same state was never made, and is passed over. */
    private static void read(List<Path> files, Reader reader) throws IOException, SQLException {
        Commit held = null;
        for (Path file : files) {
            try (BufferedReader lines = Files.newBufferedReader(file, ISO_8859_1)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    String json = line.substring(Math.min(line.length(), CHECKSUM_DIGITS));
                    if (line.startsWith(checksum(json)) && !json.isEmpty()) {
                        Commit next = JSON.readValue(json, Commit.class);
                        if (held != null && !held.before().equals(next.before())) {
                            reader.read(held);
                        }
                        held = next;
                    }
                }
            }
        }
        if (held != null) {
            reader.read(held);
        }
    }

    private static String checksum(String json) {
        return HexFormat.of().toHexDigits(Checksums.of(json.getBytes(ISO_8859_1)));
    }

    private Path numbered(long number) {
        return folder.resolve(String.format(Locale.ROOT, "%012d.log", number));
    }

    /** The oldest first. */
    private List<Path> files() throws IOException {
        return DurableFiles.list(folder, Pattern.compile("(\\d{12}|current)\\.log"));
    }
}
