package tiltbox.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.hal.text.Explanation;
import tiltbox.store.sqlite.DurableFiles;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;

/** The rotating copies of the books. They are numbered in turn, so a wrong date cannot disturb their order. */
record Backups(DataFolder folder) {
    private static final int KEPT = 3;
    /** About two thousand commits. */
    private static final long LOG_BYTES = 2 << 20;

    private static final Pattern NAME = Pattern.compile("books-\\d{12}-.+\\.db");
    private static final Pattern PARTIAL = Pattern.compile("next.*\\.partial");
    private static final Logger LOG = LoggerFactory.getLogger(Backups.class);

    List<Path> newestFirst() throws IOException {
        return DurableFiles.list(folder.backups(), NAME).reversed();
    }

    /** One for each day on which something was stored, and more on a very busy day or when the clock stands still. */
    boolean due(LocalDate day) throws IOException {
        List<Path> copies = newestFirst();
        return copies.isEmpty()
                || !copies.getFirst().toString().endsWith(day + ".db")
                || folder.redoLog().bytes() >= LOG_BYTES;
    }

    /** Makes a backup unless the newest is sound, and the redo log leads from it to the books as they are. */
    void cover(LocalDate day) throws IOException, SQLException {
        String present;
        try (Sql books = Sql.reading(folder.books())) {
            books.update("BEGIN");
            present = Checksums.state(books);
        }
        for (Path file : newestFirst().stream().limit(1).toList()) {
            try (Sql copy = Sql.reading(file)) {
                DamageCheck.thorough(copy);
                if (Checksums.kept(copy) && folder.redoLog().leads(number(file), Checksums.state(copy), present)) {
                    return;
                }
            } catch (SQLException failure) {
                pass(file, failure);
            }
        }
        rotate(day);
    }

    /** Safe beside a running cabinet. An older copy goes only once the new one has been checked and synced. */
    void rotate(LocalDate day) throws IOException, SQLException {
        synchronized (Backups.class) {
            Files.createDirectories(folder.backups());
            for (Path abandoned : DurableFiles.list(folder.backups(), PARTIAL)) {
                Files.deleteIfExists(abandoned);
            }
            if (!folder.hasRoomFor(Files.size(folder.books()))) {
                throw new IOException(Explanation.of("store.cause.no_room"));
            }
            RedoLog log = folder.redoLog();
            List<Path> before = newestFirst();
            long number = 1 + Math.max(log.lastNumber(), before.isEmpty() ? 0 : number(before.getFirst()));
            log.turn(number);
            copy(
                    folder.backups().resolve("next-" + ProcessHandle.current().pid() + ".partial"),
                    folder.backups().resolve(String.format(Locale.ROOT, "books-%012d-%s.db", number, day)));
            for (Path old : newestFirst().stream().skip(KEPT).toList()) {
                Files.delete(old);
            }
            log.forgetThrough(number(newestFirst().getLast()));
        }
    }

    /** Writes a checked copy, marked so that whoever opens it knows that its credits are stale. */
    void copy(Path partial, Path target) throws IOException, SQLException {
        try {
            try (Sql books = Sql.reading(folder.books())) {
                books.copyTo(partial);
            }
            try (Sql copy = Sql.writing(partial)) {
                DamageCheck.thorough(copy);
                Checksums.follow(copy, "progress"::equals);
                copy.script("PRAGMA journal_mode = OFF; UPDATE progress SET is_copy = 1");
            }
            DurableFiles.publish(partial, target);
        } catch (SQLException failure) {
            // Only the books themselves can show that they are damaged; a bad copy must not get them replaced.
            try (Sql books = Sql.reading(folder.books())) {
                DamageCheck.thorough(books);
            }
            throw new IOException(Explanation.of("store.cause.bad_copy", SqlErrors.words(failure))
                    .initCause(failure));
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Installs the newest of this card's copies that passes every check, and says whether there was one. */
    boolean restoreNewest(TotalsWitness witness) throws IOException, SQLException {
        for (Path file : newestFirst()) {
            try (Sql copy = Sql.reading(file)) {
                DamageCheck.thorough(copy);
                if (!witness.disowns(copy)) {
                    folder.install(copy);
                    return true;
                }
            } catch (SQLException failure) {
                pass(file, failure);
            }
        }
        return false;
    }

    /** A damaged copy goes aside, where it takes no good one's place. */
    private void pass(Path file, SQLException failure) throws IOException, SQLException {
        if (SqlErrors.isDamage(failure)) {
            LOG.warn("The backup {} is damaged, and is set aside: {}", file, SqlErrors.words(failure));
            Files.move(file, folder.newFolder("damaged-backup").resolve(file.getFileName()));
        } else if (!SqlErrors.isNewer(failure)) {
            throw failure;
        }
    }

    private static long number(Path backup) {
        return Long.parseLong(String.valueOf(backup.getFileName()), 6, 18, 10);
    }
}
