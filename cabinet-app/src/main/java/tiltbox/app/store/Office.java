package tiltbox.app.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import tiltbox.app.books.Adjust;
import tiltbox.app.books.Logs;
import tiltbox.app.money.Audit;
import tiltbox.app.money.Audits;
import tiltbox.app.money.Entry;
import tiltbox.hal.io.BadInputException;

/** What a command does with the books from outside. All but a restore can be done while the cabinet runs. */
public final class Office {
    /** Reads something from the books. */
    interface Query<T> {
        T ask(Sql sql) throws SQLException;
    }

    private final DataFolder folder;

    public Office(Path folder) {
        this.folder = new DataFolder(folder);
    }

    /** The stored adjustments by key; one that was never set is absent. */
    public Map<String, String> settings() {
        return read(SettingsSection::values);
    }

    /** Stores and logs a change that the caller has validated. A running cabinet picks it up within a second. */
    public void adjust(Adjust change, LocalDateTime at) {
        write(sql -> {
            SettingsSection.change(sql, change, at);
            return true;
        });
    }

    /** Every change of an adjustment, and every fault that the log still holds. */
    public Logs logs() {
        return read(sql -> UpkeepSection.logs(sql, Integer.MAX_VALUE));
    }

    public Audits audits() {
        return read(sql -> Ledger.audits(sql, true));
    }

    /** Gives the ledger's column names, and then each of its lines. */
    public void ledger(Consumer<List<String>> lines) {
        List<String> columns =
                List.of("seq", "at", "kind", "subject", "cash", "credits", "service", "remainder", "note");
        Sql.Row<List<String>> cells = row -> {
            List<String> texts = new ArrayList<>();
            for (int column = 1; column <= columns.size(); column++) {
                texts.add(row.getString(column));
            }
            return texts;
        };
        read(sql -> {
            lines.accept(columns);
            sql.each("SELECT " + String.join(", ", columns) + " FROM ledger ORDER BY seq", cells, lines);
            return true;
        });
    }

    /** Begins a new period, and gives the takings of the one that has ended. */
    public long collect(LocalDateTime at) {
        requireBooks("collect from");
        return write(sql -> {
            Audits before = Ledger.audits(sql, false);
            Ledger.append(sql, Entry.of(Entry.Kind.COLLECT, "", 0, before.purse(), before.purse(), ""), at);
            return before.period(Audit.CASH);
        });
    }

    /** A folder that does not exist yet passes. */
    public void refuseFile() {
        if (Files.isRegularFile(folder.path())) {
            throw new BadInputException(
                    folder.path() + ": this is a file; --data takes the folder that holds the books");
        }
    }

    /** For a job whose answer, in a mistyped folder, would pass for the cabinet's. */
    public void requireBooks(String job) {
        if (!Files.exists(folder.books())) {
            throw new BadInputException(folder.path() + ": there are no books here to " + job);
        }
    }

    /** What a thorough check finds wrong, or empty. */
    public String damage() {
        try {
            return read(sql -> {
                Check.thorough(sql);
                return "";
            });
        } catch (UncheckedIOException failure) {
            if (Objects.requireNonNull(failure.getCause()).getCause() instanceof SQLException cause
                    && Trouble.isDamage(cause)) {
                return Trouble.words(cause);
            }
            throw failure;
        }
    }

    /** Writes a checked copy of the books to a new file. */
    public void backUp(Path target) {
        requireBooks("back up");
        if (Files.exists(target)) {
            throw new BadInputException(target + ": it exists already; give the name of a new file");
        } else if (!Files.isDirectory(
                Objects.requireNonNull(target.toAbsolutePath().getParent()))) {
            throw new BadInputException(target + ": its folder does not exist");
        }
        try {
            Path partial = target.resolveSibling(target.getFileName() + ".partial");
            Files.deleteIfExists(partial);
            new Backups(folder).copy(partial, target);
        } catch (SQLException | IOException failure) {
            throw failed("backed up", failure);
        }
    }

    /** Replaces the books with a backup. Those replaced are set aside, and their totals and credits carry over. */
    public void restore(Path backup, LocalDateTime at) {
        requireSound(backup);
        try (FileChannel _ = folder.lock()) {
            replace(backup, at);
        } catch (SQLException | IOException failure) {
            throw failed("restored", failure);
        }
    }

    /** The same for a cabinet that is running: the backup is checked and copied now, and takes over when it starts. */
    public void restoreAtNextStart(Path backup) {
        requireSound(backup);
        try {
            Path incoming = takeIn(backup);
            requireSound(incoming);
            DataFolder.publish(incoming, folder.staged());
        } catch (SQLException | IOException failure) {
            throw failed("restored", failure);
        }
    }

    private static void requireSound(Path backup) {
        if (!Files.isRegularFile(backup)) {
            throw new BadInputException(backup + ": no such file");
        }
        try (Sql copy = Sql.reading(backup)) {
            Check.thorough(copy);
        } catch (SQLException failure) {
            throw new BadInputException(backup + ": it cannot be restored: " + Trouble.words(failure));
        }
    }

    private Path takeIn(Path backup) throws SQLException, IOException {
        Path incoming = folder.path().resolve("books.incoming");
        Files.deleteIfExists(incoming);
        try (Sql copy = Sql.reading(backup)) {
            copy.update("VACUUM INTO ?", incoming.toAbsolutePath().toString());
        }
        return incoming;
    }

    /** The caller holds the folder's lock. */
    void replace(Path backup, LocalDateTime at) throws SQLException, IOException {
        Path incoming = takeIn(backup);
        Witness present = present();
        try (Sql sql = Sql.writing(incoming)) {
            sql.transaction(() -> {
                Schema.migrate(sql);
                present.correct(sql, at);
            });
        }
        if (Files.exists(folder.books())) {
            folder.setAside("replaced");
        }
        DataFolder.publish(incoming, folder.books());
    }

    /** The books know best, unless they are the reason for the restore. */
    private Witness present() throws IOException {
        Witness filed = Witness.read(folder.witness());
        try (Sql sql = Sql.reading(folder.books())) {
            Check.thorough(sql);
            return filed.doubts(sql) ? filed : Witness.of(sql);
        } catch (SQLException _) {
            return filed;
        }
    }

    /** Sees one moment of the books. Where no cabinet has run yet it sees empty ones, and creates nothing. */
    <T> T read(Query<T> query) {
        try {
            if (Files.exists(folder.books())) {
                try (Sql sql = Sql.reading(folder.books())) {
                    sql.update("BEGIN");
                    if (!Schema.isBlank(sql)) {
                        if (Schema.isCurrent(sql)) {
                            return query.ask(sql);
                        }
                        sql.update("COMMIT");
                        return write(query);
                    }
                }
            }
            requireNeverUsed();
            try (Sql sql = Sql.inMemory()) {
                Schema.migrate(sql);
                return query.ask(sql);
            }
        } catch (SQLException | IOException failure) {
            throw failed("read", failure);
        }
    }

    /** One synced transaction, on books that are created or migrated first if they need it. */
    <T> T write(Query<T> change) {
        try {
            if (!Files.exists(folder.books()) || Files.size(folder.books()) == 0) {
                requireNeverUsed();
            }
            folder.create();
            try (Sql sql = Sql.writing(folder.books())) {
                sql.script("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE");
                Schema.migrate(sql);
                T result = change.ask(sql);
                sql.update("COMMIT");
                return result;
            }
        } catch (SQLException | IOException failure) {
            throw failed("written", failure);
        }
    }

    private void requireNeverUsed() throws IOException {
        refuseFile();
        if (Files.exists(folder.witness()) || !new Backups(folder).newestFirst().isEmpty()) {
            throw new IOException("books.db is missing or empty; the cabinet restores it when it next starts");
        }
    }

    private UncheckedIOException failed(String done, Exception failure) {
        String message = "the books in " + folder.path() + " cannot be " + done + ": " + Trouble.words(failure);
        return new UncheckedIOException(message, new IOException(message, failure));
    }
}
