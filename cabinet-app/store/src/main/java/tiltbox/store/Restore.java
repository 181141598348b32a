package tiltbox.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import tiltbox.core.books.RestoreAs;
import tiltbox.core.money.AuditSheet;
import tiltbox.core.money.Audits;
import tiltbox.core.money.Currency;
import tiltbox.core.money.Takings;
import tiltbox.core.money.Tender;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;
import tiltbox.store.sqlite.Sql;

/**
 * Takes a backup into the books, and takes it out again. The books are added to and never replaced, so whatever the
 * cabinet has taken, and whatever its players hold, stays as it is.
 */
record Restore(Database books, DataFolder folder, LocalDateTime at) {
    private static final String COLUMNS =
            "at, kind, subject, cash, credits, service, remainder, note, won, cashless, tokens";

    /**
     * Refuses a backup that may not be taken as this, and changes nothing.
     *
     * @param backup checked, and of this release's version
     * @return what the operator should know if it is taken
     */
    static Text foresee(Sql sql, Path backup, RestoreAs as) throws SQLException {
        sql.attach(backup);
        RestorePlan plan = permitted(sql, as);
        return as != RestoreAs.SETTINGS_ONLY && plan.foreign() ? Text.of("restore.foreseen") : Text.NONE;
    }

    private static RestorePlan permitted(Sql sql, RestoreAs as) throws SQLException {
        RestorePlan plan = RestorePlan.of(sql);
        boolean takings = Ledger.taken(sql).total() > 0;
        Currency ours = Ledger.currency(sql, "main");
        Currency theirs = Ledger.currency(sql, "backup");
        if (!ours.equals(theirs) && (takings || as == RestoreAs.SETTINGS_ONLY)) {
            throw new BadInputException(Explanation.of("restore.other_currency", theirs, ours));
        }
        if (as == RestoreAs.UNSAID && takings && plan.foreign()) {
            String name = sql.text("SELECT value FROM backup.settings WHERE key = 'cabinet.name'");
            throw new ForeignBackupException(Explanation.of(
                    name.isEmpty() ? "restore.foreign" : "restore.foreign_named", theirs.format(plan.takings()), name));
        }
        return plan;
    }

    /** Returns what the operator should know. */
    Text take(Path backup, RestoreAs as) throws SQLException, IOException {
        Sql sql = books.sql;
        sql.attach(backup);
        RestorePlan plan = permitted(sql, as);
        Path aside = folder.newFolder("replaced");
        new Backups(folder).copy(aside.resolve("books.partial"), aside.resolve("books.db"));
        String last = Ledger.lastDate(sql, "backup");
        boolean[] changed = {false};
        books.unloggedTransaction(
                () -> changed[0] = merge(plan, as == RestoreAs.SETTINGS_ONLY, last), at.toLocalDate());
        if (!changed[0]) {
            return Text.of("restore.done.nothing");
        } else if (as == RestoreAs.SETTINGS_ONLY) {
            return Text.of("restore.done.settings");
        } else if (!plan.foreign()) {
            return Text.of("restore.done.own");
        }
        Text emptied = plan.emptied() == 0
                ? Text.NONE
                : Text.of("restore.emptied", Ledger.currency(sql, "main").format(plan.emptied()));
        return Text.sentences(Text.of("restore.done.old_card"), emptied, doubt(sql, last));
    }

    /** Says whether it brought in anything that could be undone. */
    private boolean merge(RestorePlan plan, boolean settingsOnly, String last) throws SQLException {
        Sql sql = books.sql;
        RestoredRecords records = new RestoredRecords(sql, at);
        long firstScore = records.lastScore() + 1;
        boolean member = OutboxSection.membership(sql).joined();
        List<SdCardIdentity> known = SdCardIdentity.read(sql, "main");
        known.removeIf(SdCardIdentity::own);
        List<UndoRecord.Setting> settings = records.settings(settingsOnly);
        List<SdCardShare> changes = new ArrayList<>();
        boolean oldCard = !settingsOnly && plan.foreign();
        boolean collections = !settingsOnly && SettlementsSection.restore(sql, plan);
        if (!settingsOnly) {
            records.history(plan.stranger());
            ledgerLines(plan);
            SdCardIdentity.write(sql, plan.cards());
            SdCardShare.apply(sql, plan.changes());
            changes.addAll(plan.changes());
        }
        if (oldCard) {
            changes.addAll(markUncertain(plan.own(), last));
        }
        // A restore that is merely repeated leaves nothing more to undo.
        boolean changed = oldCard
                || collections
                || !settings.isEmpty()
                || !changes.isEmpty()
                || records.lastScore() >= firstScore;
        if (changed) {
            String joined = member ? "" : OutboxSection.membership(sql).address();
            new UndoRecord(settings, known, firstScore, records.lastScore(), joined).push(sql, changes);
        }
        String what = settingsOnly ? "the settings of a backup" : oldCard ? "the backup of an old card" : "a backup";
        Ledger.balance(sql, Ledger.purse(sql), what + (last.isEmpty() ? "" : " whose last record is of " + last), at);
        return changed;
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

    /** Marks the old cards' takings that are still due, in place of any earlier mark. Returns the changes that it made. */
    private List<SdCardShare> markUncertain(String own, String last) throws SQLException {
        List<SdCardShare> changes = new ArrayList<>();
        for (Tender tender : Tender.ALL) {
            changes.addAll(SdCardShare.read(
                    books.sql, """
                    SELECT ?1, audit, subject, detail, -period, -period FROM audits WHERE audit = ?3
                    UNION ALL SELECT ?1, ?3, ?2, '', total(period), total(period) FROM inherited
                        WHERE audit = ?4""", own, last, EnumNames.of(tender.uncertain()), EnumNames.of(tender.bySlot())));
        }
        SdCardShare.apply(books.sql, changes);
        return changes;
    }

    /** Says what a copy of this date cannot know. */
    static Text doubt(Sql sql, String last) throws SQLException {
        if (last.isEmpty()) {
            return Text.of("restore.unknown_since");
        }
        Audits audits = Ledger.audits(sql, false);
        long due = Takings.of(tender -> audits.period(tender.uncertain())).total();
        return due == 0
                ? Text.of("restore.uncertain", AuditSheet.moment(last))
                : Text.of(
                        "restore.uncertain_cash",
                        AuditSheet.moment(last),
                        Ledger.currency(sql, "main").format(due));
    }

    Text undo() throws SQLException {
        boolean[] more = {false};
        books.transaction(() -> {
            more[0] = UndoRecord.undoLast(books.sql, at);
            Ledger.balance(books.sql, Ledger.purse(books.sql), "the last restore was undone", at);
        });
        return Text.sentences(Text.of("restore.undone"), more[0] ? Text.of("restore.undo_again") : Text.NONE);
    }
}
