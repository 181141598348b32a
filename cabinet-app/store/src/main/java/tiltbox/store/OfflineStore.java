package tiltbox.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tiltbox.core.books.OperatorLogs;
import tiltbox.core.books.SettingChange;
import tiltbox.core.books.SettingChanges;
import tiltbox.core.machine.MachineAdjustments;
import tiltbox.core.money.Audits;
import tiltbox.core.money.Currency;
import tiltbox.core.money.LedgerEntry;
import tiltbox.core.money.Settlement;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;

/** What a command does with the books from outside. The cabinet may be running. */
public final class OfflineStore {
    private final DataFolder folder;

    public OfflineStore(Path folder) {
        this.folder = new DataFolder(folder);
    }

    /** The stored adjustments by key; one that was never set is absent. */
    public Map<String, String> settings() {
        return read(SettingsSection::values);
    }

    /** Stores and logs a change that the caller has validated. A running cabinet picks it up within a second. */
    public void adjust(SettingChange change, LocalDateTime at) {
        write(at, sql -> {
            SettingsSection.change(sql, change, at);
            return true;
        });
    }

    /** The same for several, all or none. */
    public void adjust(SettingChanges changes, LocalDateTime at) {
        write(at, sql -> {
            SettingsSection.change(sql, changes, at);
            return true;
        });
    }

    /** Every change of an adjustment, and every fault that the log still holds. */
    public OperatorLogs logs() {
        return read(sql -> UpkeepSection.logs(sql, Integer.MAX_VALUE));
    }

    public Audits audits() {
        return read(sql -> Ledger.audits(sql, true));
    }

    /** Gives the ledger's column names, and then each of its lines. */
    public void ledger(Consumer<List<String>> lines) {
        List<String> columns = List.of(
                "seq",
                "at",
                "kind",
                "subject",
                "cash",
                "credits",
                "service",
                "remainder",
                "note",
                "won",
                "cashless",
                "tokens");
        // The driver reads a number in a fraction of the time that it takes over a text.
        Set<String> words = Set.of("at", "kind", "subject", "note");
        List<Boolean> worded = columns.stream().map(words::contains).toList();
        Sql.Row<List<String>> cells = row -> {
            List<String> texts = new ArrayList<>();
            for (int column = 1; column <= columns.size(); column++) {
                texts.add(worded.get(column - 1) ? row.getString(column) : Long.toString(row.getLong(column)));
            }
            return texts;
        };
        read(sql -> {
            if (Checksums.kept(sql)) {
                DamageCheck.thorough(sql);
            }
            lines.accept(columns);
            sql.each("SELECT " + String.join(", ", columns) + " FROM ledger ORDER BY seq", cells, lines);
            return true;
        });
    }

    /** Every collection, oldest first. */
    public List<Settlement> collections() {
        return read(sql -> SettlementsSection.latest(sql, Integer.MAX_VALUE))
                .latest()
                .reversed();
    }

    /** Enters the cash that a collection found, and gives the collection. A null number means the latest. */
    public Settlement count(@Nullable Long number, long cash, LocalDateTime at) {
        requireBooks("store.no_books.collect");
        return write(at, sql -> {
            List<Settlement> latest = SettlementsSection.latest(sql, 1).latest();
            long which = number != null
                    ? number
                    : latest.isEmpty() ? 0 : latest.getFirst().number();
            return SettlementsSection.count(sql, new Settlement.Count(which, cash, false), at).latest().stream()
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(
                            "there is no such collection; \"tiltbox books collections\" lists them"));
        });
    }

    /** Empty if it has been given none. */
    public String cabinetName() {
        return settings().getOrDefault(MachineAdjustments.NAME.key(), "");
    }

    public Currency currency() {
        return read(sql -> Ledger.currency(sql, "main"));
    }

    /** Begins a new period, and gives the audits of the one that has ended. */
    public Audits collect(LocalDateTime at) {
        requireBooks("store.no_books.collect");
        return write(at, sql -> {
            Audits before = Ledger.audits(sql, false);
            Ledger.append(sql, LedgerEntry.of(LedgerEntry.Kind.COLLECT, "", 0, before.purse(), before.purse(), ""), at);
            return before;
        });
    }

    /** A folder that does not exist yet passes. */
    public void refuseFile() {
        if (Files.isRegularFile(folder.path())) {
            throw new BadInputException(Explanation.of("store.data_is_file", folder.path()));
        }
    }

    /** For a report, whose figures for a mistyped folder would pass for those of a cabinet that took nothing. */
    public OfflineStore existing() {
        refuseFile();
        if (!Files.exists(folder.path())) {
            throw new BadInputException(folder.path() + ": there is no such folder; give the cabinet's with --data");
        }
        return this;
    }

    /** For a job whose answer, in a mistyped folder, would pass for the cabinet's. */
    public void requireBooks(String refusalKey) {
        if (!Files.exists(folder.books())) {
            throw new BadInputException(Explanation.of(refusalKey, folder.path()));
        }
    }

    /** What a thorough check finds wrong, or empty. */
    public String damage() {
        try {
            if (folder.hasBooks()) {
                try (Sql sql = Sql.reading(folder.books())) {
                    DamageCheck.unlessBlank(sql, true);
                }
                if (folder.headerForbidsWriting()) {
                    return SqlErrors.BAD_HEADER.toString();
                }
            }
            return read(_ -> "");
        } catch (SQLException | IOException failure) {
            if (SqlErrors.isDamage(failure)) {
                return SqlErrors.words(failure).toString();
            }
            throw failed("store.failed.read", failure);
        }
    }

    /** Writes a checked copy of the books to a new file. */
    public void backUp(Path target) {
        requireBooks("store.no_books.back_up");
        if (Files.exists(target)) {
            throw new BadInputException(Explanation.of("store.target_exists", target));
        } else if (!Files.isDirectory(
                Objects.requireNonNull(target.toAbsolutePath().getParent()))) {
            throw new BadInputException(Explanation.of("store.target_has_no_folder", target));
        }
        try {
            Path partial = target.resolveSibling(target.getFileName() + ".partial");
            Files.deleteIfExists(partial);
            new Backups(folder).copy(partial, target);
        } catch (SQLException | IOException failure) {
            throw failed("store.failed.back_up", failure);
        }
    }

    /**
     * Sees one moment of books that are sound, and changes no file. Where no cabinet has run yet it sees empty ones,
     * and books that are behind are brought up to date in memory.
     */
    <T> T read(Sql.Query<T> query) {
        try {
            if (folder.hasBooks()) {
                TotalsWitness witness = TotalsWitness.in(folder);
                try (Sql sql = Sql.reading(folder.books())) {
                    sql.update("BEGIN");
                    if (!DamageCheck.unlessBlank(sql, false)) {
                        return CatchUp.isNeedless(sql, witness) ? query.ask(sql) : readCaughtUp(witness, query);
                    }
                }
            }
            requireNeverUsed();
            try (Database empty = Database.inMemory()) {
                return query.ask(empty.sql);
            }
        } catch (SQLException | IOException failure) {
            throw failed("store.failed.read", failure);
        }
    }

    private <T> T readCaughtUp(TotalsWitness witness, Sql.Query<T> query) throws SQLException, IOException {
        try (Sql copy = Sql.scratchCopy(folder.books())) {
            Checksums.follow(copy);
            CatchUp.run(copy, witness, folder.redoLog(), now());
            return query.ask(copy);
        }
    }

    <T> T write(Sql.Query<T> change) {
        return write(now(), change);
    }

    /** One synced transaction, on books that are created or migrated first if they need it. */
    private <T> T write(LocalDateTime at, Sql.Query<T> change) {
        try {
            if (!folder.hasBooks()) {
                requireNeverUsed();
            }
            folder.create();
            try (FileChannel _ = needsMigrating() ? folder.lock() : null;
                    Database books = Database.open(folder, TotalsWitness.NONE, at)) {
                List<T> result = new ArrayList<>();
                books.transaction(() -> result.add(change.ask(books.sql)));
                return result.getFirst();
            }
        } catch (SQLException | IOException failure) {
            throw failed("store.failed.write", failure);
        }
    }

    /** If so, a cabinet that is running on them is of an earlier release, and must not have them changed under it. */
    private boolean needsMigrating() throws SQLException {
        if (!folder.hasBooks()) {
            return false;
        }
        try (Sql sql = Sql.reading(folder.books())) {
            return !DamageCheck.unlessBlank(sql, false) && !Schema.isCurrent(sql);
        }
    }

    private static LocalDateTime now() {
        return LocalDateTime.now(ZoneId.systemDefault());
    }

    private void requireNeverUsed() throws IOException {
        refuseFile();
        if (Files.exists(folder.witness()) || !new Backups(folder).newestFirst().isEmpty()) {
            throw new IOException(Explanation.of("store.cause.missing"));
        }
    }

    UncheckedIOException failed(String key, Exception failure) {
        Text cause = SqlErrors.words(failure);
        var why = Explanation.of(
                key, folder.path(), SqlErrors.isDamage(failure) ? Text.of("store.cause.mendable", cause) : cause);
        return new UncheckedIOException(why.toString(), new IOException(why.initCause(failure)));
    }
}
