package tiltbox.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import tiltbox.core.books.RestoreAs;
import tiltbox.core.money.Audit;
import tiltbox.core.money.AuditSheet;
import tiltbox.core.money.Audits;
import tiltbox.core.money.Currency;
import tiltbox.core.money.MoneyAdjustments;
import tiltbox.hal.io.BadInputException;
import tiltbox.store.sqlite.Sql;

/**
 * Takes a backup into the books, and takes it out again. The books are added to and never replaced, so whatever the
 * cabinet has taken, and whatever its players hold, stays as it is.
 */
record Restore(Database books, DataFolder folder, LocalDateTime at) {
    private static final String COLUMNS = "at, kind, subject, cash, credits, service, remainder, note";

    /**
     * Refuses a backup that may not be taken as this, and changes nothing.
     *
     * @param backup checked, and of this release's version
     * @return what the operator should know if it is taken
     */
    static String foresee(Sql sql, Path backup, RestoreAs as) throws SQLException {
        sql.attach(backup);
        RestorePlan plan = permitted(sql, as);
        return as != RestoreAs.SETTINGS_ONLY && (plan.stranger() || plan.movesOthersMoney())
                ? "Its last record is of " + moment(Ledger.lastDate(sql, "backup"))
                        + ", so it cannot know what was taken or collected after that."
                : "";
    }

    private static RestorePlan permitted(Sql sql, RestoreAs as) throws SQLException {
        RestorePlan plan = RestorePlan.of(sql);
        boolean takings = Ledger.lifetime(sql, Audit.CASH) > 0;
        Currency ours = Ledger.currency(sql, "main");
        Currency theirs = Ledger.currency(sql, "backup");
        if (as == RestoreAs.UNSAID && takings && (plan.stranger() || plan.movesOthersMoney())) {
            String name = sql.text("SELECT value FROM backup.settings WHERE key = 'cabinet.name'");
            throw new ForeignBackupException("It is from another card" + (name.isEmpty() ? "" : ", named " + name)
                    + ", with " + theirs.format(plan.cash()) + " of takings that are not in these books.");
        }
        boolean chosen = SettingsSection.values(sql).containsKey(MoneyAdjustments.CURRENCY.key());
        if (!ours.equals(theirs) && (as == RestoreAs.SETTINGS_ONLY || (plan.stranger() && takings && chosen))) {
            throw new BadInputException("The backup is in " + theirs + " and this cabinet is in " + ours
                    + ". If the backup is right, change the currency first.");
        }
        return plan;
    }

    /** Returns what the operator should know. */
    String take(Path backup, RestoreAs as) throws SQLException, IOException {
        Sql sql = books.sql;
        sql.attach(backup);
        RestorePlan plan = permitted(sql, as);
        Path aside = folder.newFolder("replaced");
        new Backups(folder).copy(aside.resolve("books.partial"), aside.resolve("books.db"));
        String last = Ledger.lastDate(sql, "backup");
        boolean doubtful = as != RestoreAs.SETTINGS_ONLY && (plan.stranger() || plan.movesOthersMoney());
        books.unloggedTransaction(
                () -> {
                    RestoredRecords records = new RestoredRecords(sql, at);
                    long firstScore = records.lastScore() + 1;
                    boolean member = OutboxSection.membership(sql).joined();
                    boolean changed = records.settings(as == RestoreAs.SETTINGS_ONLY);
                    List<CardShare> changes = new ArrayList<>();
                    if (as != RestoreAs.SETTINGS_ONLY) {
                        changed |= records.history(plan.stranger());
                        changes.addAll(plan.changes());
                        ledgerLines(plan);
                        CardIdentity.write(sql, plan.cards());
                        add(changes, plan.own());
                        if (doubtful) {
                            changes.addAll(doubt(plan.own(), last));
                        }
                    }
                    // A restore that is merely repeated leaves the first one to be undone.
                    if (changed || doubtful || !changes.isEmpty()) {
                        forgetUndo(sql);
                        sql.update(
                                "INSERT INTO last_restore VALUES (?, ?, ?, ?)",
                                String.valueOf(aside.getFileName()),
                                firstScore,
                                records.lastScore(),
                                member ? "" : OutboxSection.membership(sql).address());
                        for (CardShare change : changes) {
                            change.addTo(sql, "restored");
                        }
                    }
                    String what = as == RestoreAs.SETTINGS_ONLY
                            ? "the settings of a backup"
                            : doubtful ? "the backup of an old card" : "a backup";
                    Ledger.balance(sql, Ledger.purse(sql), what + " whose last record is of " + last, at);
                },
                at.toLocalDate());
        if (as == RestoreAs.SETTINGS_ONLY) {
            return "The backup's prices and rules are restored.";
        }
        return doubtful
                ? "The old card's takings are added. " + doubt(sql, last)
                : "The backup's adjustments and scores are restored. The takings are this cabinet's own.";
    }

    /** Copies those that the books lack. This card's own go back under their numbers, and the rest at the end. */
    private void ledgerLines(RestorePlan plan) throws SQLException {
        Sql sql = books.sql;
        sql.update("INSERT OR IGNORE INTO ledger SELECT * FROM backup.ledger WHERE seq < ?", plan.parting());
        String known = sql.text("SELECT json_group_object(card, line) FROM"
                + " (SELECT card, max(line) AS line FROM ledger WHERE card NOT NULL GROUP BY card)");
        sql.update("""
                INSERT INTO ledger (%1$s, card, line)
                SELECT %1$s, coalesce(card, ?1), coalesce(line, seq) FROM backup.ledger
                WHERE seq >= ?2 AND coalesce(card, ?1) != ?3
                    AND coalesce(line, seq) > coalesce(?4 ->> coalesce(card, ?1), 0)
                ORDER BY seq""".formatted(COLUMNS), plan.source(), plan.parting(), plan.own(), known);
        sql.update("UPDATE till SET seq = max(seq, (SELECT coalesce(max(seq), 0) FROM ledger))");
    }

    private void add(List<CardShare> changes, String own) throws SQLException {
        for (CardShare change : changes) {
            CardShare.Key key = change.key();
            Ledger.add(books.sql, key.audit(), key.subject(), key.detail(), change.lifetime(), change.period());
            if (!key.card().equals(own)) {
                change.addTo(books.sql, "inherited");
            }
        }
        books.sql.update("DELETE FROM inherited WHERE lifetime = 0 AND period = 0");
    }

    /** Marks the old cards' cash that is still due, in place of any earlier mark. Returns the changes that it made. */
    private List<CardShare> doubt(String own, String last) throws SQLException {
        List<CardShare> changes = CardShare.read(books.sql, """
                SELECT ?1, audit, subject, detail, -period, -period FROM audits WHERE audit = 'uncertain_cash'
                UNION ALL SELECT ?1, 'uncertain_cash', ?2, '', total(period), total(period) FROM inherited
                    WHERE audit = 'cash'""", own, last);
        add(changes, own);
        return changes;
    }

    /** Says what a copy of this date cannot know. */
    static String doubt(Sql sql, String last) throws SQLException {
        Audits audits = Ledger.audits(sql, false);
        long due = audits.period(Audit.UNCERTAIN_CASH);
        return "The time after " + moment(last) + " is uncertain: anything taken then is not counted"
                + (due == 0
                        ? "."
                        : ", and " + Ledger.currency(sql, "main").format(due)
                                + " of the cash due may have been collected.");
    }

    /** The books as they were before the last restore. */
    static Path beforeLast(Sql sql, DataFolder folder) throws SQLException {
        String aside = sql.text("SELECT aside FROM last_restore");
        if (aside.isEmpty()) {
            throw new BadInputException("There is no restore to undo.");
        }
        return folder.path().resolve(aside).resolve("books.db");
    }

    /** Takes out what the last restore brought in, given a checked copy of {@link #beforeLast}. */
    String undo(Path before) throws SQLException {
        Sql sql = books.sql;
        sql.attach(before);
        books.unloggedTransaction(
                () -> {
                    List<CardIdentity> cards = new ArrayList<>(CardIdentity.read(sql, "backup"));
                    cards.removeIf(CardIdentity::own);
                    CardIdentity.read(sql, "main").stream()
                            .filter(CardIdentity::own)
                            .forEach(cards::add);
                    CardIdentity.write(sql, cards);
                    String own = CardIdentity.idOf(sql);
                    // What a backup gave back of this card's own takings is no less true for being undone.
                    String added = "SELECT * FROM restored WHERE card != ? OR lifetime = 0 OR audit = 'uncertain_cash'";
                    add(
                            CardShare.read(sql, added, own).stream()
                                    .map(CardShare::negated)
                                    .toList(),
                            own);
                    if (sql.number("SELECT count(*) FROM league JOIN last_restore ON joined = address") > 0) {
                        OutboxSection.leave(sql);
                    }
                    new RestoredRecords(sql, at)
                            .undo(
                                    sql.number("SELECT first_score FROM last_restore"),
                                    sql.number("SELECT last_score FROM last_restore"));
                    forgetUndo(sql);
                    Ledger.balance(sql, Ledger.purse(sql), "the last restore was undone", at);
                },
                at.toLocalDate());
        return "The last restore is undone. What the cabinet has taken since is kept.";
    }

    static void forgetUndo(Sql sql) throws SQLException {
        sql.script("DELETE FROM last_restore; DELETE FROM restored");
    }

    private static String moment(String stored) {
        return stored.isEmpty() ? "no date" : AuditSheet.moment(stored);
    }
}
