package tiltbox.store;

import java.io.IOException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.hal.text.Text;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;

/**
 * The books, open for writing. A cabinet and a command both commit through this, so that every change reaches the
 * checksums, the redo log and the witness. After any failure it is closed, and opened afresh.
 */
final class Database implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);

    final Sql sql;
    private final @Nullable DataFolder folder;
    private TotalsWitness witness = TotalsWitness.NONE;
    private Text news = Text.NONE;
    private @Nullable String claimed;
    private boolean unlogged;

    private Database(Sql sql, @Nullable DataFolder folder) {
        this.sql = sql;
        this.folder = folder;
    }

    /** New books that last only as long as this object. */
    static Database inMemory() throws SQLException {
        Database books = new Database(Sql.inMemory(), null);
        Schema.migrate(books.sql);
        return books;
    }

    /**
     * Checks the books, creates or migrates them, and brings any that have gone back in time up to date.
     *
     * @param remembered what this process last committed, in case the folder has lost its own witness
     */
    static Database open(DataFolder folder, TotalsWitness remembered, LocalDateTime at)
            throws SQLException, IOException {
        // First, since another process may commit at any time, and the books must not seem to be behind it.
        TotalsWitness latest = TotalsWitness.in(folder).orLater(remembered);
        Database books = new Database(Sql.writing(folder.books()), folder);
        try {
            books.prepare(folder, latest, at);
            return books;
        } catch (SQLException | IOException | RuntimeException failure) {
            books.close();
            if (SqlErrors.isReadOnly(failure) && folder.headerForbidsWriting()) {
                throw SqlErrors.damage(SqlErrors.BAD_HEADER);
            }
            throw failure;
        }
    }

    private void prepare(DataFolder folder, TotalsWitness latest, LocalDateTime at) throws SQLException, IOException {
        boolean blank = DamageCheck.unlessBlank(sql, folder.small());
        sql.script("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 4000");
        if (!blank) {
            sql.update("UPDATE progress SET commits = 0 WHERE FALSE"); // fails if the file cannot be written
        }
        Checksums.follow(sql);
        if (blank || !CatchUp.isNeedless(sql, latest)) {
            sql.update("BEGIN IMMEDIATE");
            String before = Checksums.kept(sql) ? Checksums.state(sql) : "";
            news = CatchUp.run(sql, latest, folder.redoLog(), at);
            count();
            commit(folder, new RedoLog.Commit(before, Checksums.state(sql), List.of()));
        }
        witness = TotalsWitness.of(sql);
        coverSmallBooks(at.toLocalDate());
    }

    /** One synced transaction. */
    void transaction(Sql.Work work) throws SQLException {
        transaction(work, true);
    }

    /** The same, for work that reads another file. The log cannot repeat it, so a backup follows. */
    void unloggedTransaction(Sql.Work work, LocalDate day) throws SQLException {
        transaction(work, false);
        coverSmallBooks(day);
    }

    private void transaction(Sql.Work work, boolean logged) throws SQLException {
        if (folder == null) {
            sql.transaction(work);
            return;
        }
        sql.update("BEGIN IMMEDIATE");
        String before = Checksums.state(sql);
        List<Sql.Change> changes = sql.record(() -> {
            work.run();
            count();
        });
        commit(folder, new RedoLog.Commit(before, Checksums.state(sql), logged ? changes : List.of()));
    }

    private void count() throws SQLException {
        sql.update("UPDATE progress SET commits = commits + 1");
        Checksums.settle(sql);
    }

    private void commit(DataFolder folder, RedoLog.Commit commit) throws SQLException {
        TotalsWitness next = TotalsWitness.of(sql);
        log(folder, commit);
        try {
            sql.update("COMMIT");
        } catch (SQLException failure) {
            log(folder, new RedoLog.Commit(commit.before(), commit.before(), List.of()));
            throw failure;
        }
        testify(folder, next);
    }

    /** The log gives way on a disk that is filling up, since it must never be what locks coins out. */
    private void log(DataFolder folder, RedoLog.Commit commit) {
        try {
            if (folder.hasRoomFor(0)) {
                folder.redoLog().append(commit);
                return;
            }
        } catch (IOException failure) {
            LOG.warn("The redo log could not be written: {}", SqlErrors.words(failure));
        }
        unlogged = true;
    }

    /** Another process has committed. Its witness may have been overwritten by an older one of ours. */
    void overtaken() throws SQLException {
        if (folder != null) {
            sql.whollyOrNot(() -> testify(folder, TotalsWitness.of(sql)));
        }
    }

    private void testify(DataFolder folder, TotalsWitness now) {
        witness = now;
        try {
            now.write(folder.witness());
            String owner = now.hasTakings() ? now.card() : "";
            if (!owner.equals(claimed)) {
                folder.claim(owner);
                claimed = owner;
            }
        } catch (IOException failure) {
            LOG.warn("The witness file could not be written: {}", SqlErrors.words(failure));
        }
    }

    /** Large books wait for a quiet moment, and so does the report of a failure. */
    private void coverSmallBooks(LocalDate day) throws SQLException {
        try {
            if (folder != null && folder.small()) {
                new Backups(folder).cover(day);
            }
        } catch (IOException | SQLException failure) {
            // A copy that cannot be read or made must not keep sound books shut.
            if (failure instanceof SQLException damage && SqlErrors.isDamage(damage)) {
                throw damage;
            }
            LOG.debug("No backup yet", failure);
        }
    }

    /** Looks for damage that has come about since the books were opened. */
    void check() throws SQLException {
        if (folder != null) {
            DamageCheck.meanwhile(sql);
        }
    }

    /** Folds SQLite's log into the main file and starts it again. That takes three syncs, which no coin should wait for. */
    void checkpoint() throws SQLException {
        sql.number("PRAGMA wal_checkpoint(PASSIVE)");
        transaction(() -> {});
    }

    TotalsWitness witness() {
        return witness;
    }

    /** For the operator, if the books had gone back in time when they were opened; otherwise empty. */
    Text news() {
        return news;
    }

    /** Whether a commit has missed the redo log since this was last asked. */
    boolean takeUnlogged() {
        boolean was = unlogged;
        unlogged = false;
        return was;
    }

    @Override
    public void close() {
        try {
            sql.close();
        } catch (SQLException failure) {
            LOG.warn("The books did not close cleanly: {}", SqlErrors.words(failure));
        }
    }
}
