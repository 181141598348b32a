package tiltbox.store;

import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import tiltbox.store.sqlite.Sql;

/**
 * The identity of one set of books, which a cabinet begins afresh on each SD card. Books know their own card, and each
 * older one whose takings a restore has brought in.
 *
 * @param collections how often the cash box was emptied while it was in use
 * @param collected the date of the last of those, or empty
 * @param last the date of its last known coin; empty for the books' own card
 */
record SdCardIdentity(String id, boolean own, long collections, String collected, String last) {
    /** Call once, as the table is made. */
    static void identify(Sql sql) throws SQLException {
        String id = fromFirstLine(sql);
        sql.update(
                "INSERT INTO cards SELECT ?, TRUE, (SELECT count(*) FROM ledger WHERE kind = 'collect'), collected, ''"
                        + " FROM till",
                id.isEmpty() ? name(new Random().nextLong()) : id);
    }

    /** Empty for books of version 1 with nothing in their ledger, which could be anybody's. */
    static String idOf(Sql sql) throws SQLException {
        return sql.number("SELECT count(*) FROM sqlite_schema WHERE name = 'cards'") == 0
                ? fromFirstLine(sql)
                : sql.text("SELECT id FROM cards WHERE own");
    }

    /** Books of version 1 had no identity. This gives them and each of their backups the same one. */
    private static String fromFirstLine(Sql sql) throws SQLException {
        String line = sql.text("SELECT concat_ws(',', seq, at, kind, subject, cash) FROM ledger ORDER BY seq LIMIT 1");
        return line.isEmpty() ? "" : derived(line);
    }

    /** An id that is the same whenever it is made from this text. */
    static String derived(String text) {
        return name(Checksums.of(text.getBytes(StandardCharsets.UTF_8)));
    }

    private static String name(long bits) {
        return "card" + HexFormat.of().toHexDigits(bits);
    }

    static List<SdCardIdentity> read(Sql sql, String database) throws SQLException {
        return sql.list(
                "SELECT id, own, collections, collected, last FROM " + database + ".cards",
                row -> new SdCardIdentity(
                        row.getString(1), row.getBoolean(2), row.getLong(3), row.getString(4), row.getString(5)));
    }

    /** Replaces those that the books know. */
    static void write(Sql sql, Collection<SdCardIdentity> cards) throws SQLException {
        sql.update("DELETE FROM cards");
        for (SdCardIdentity card : cards) {
            sql.update(
                    "INSERT INTO cards VALUES (?, ?, ?, ?, ?)",
                    card.id,
                    card.own,
                    card.collections,
                    card.collected,
                    card.own ? "" : card.last);
        }
        sql.update("UPDATE till SET collected = (SELECT max(collected) FROM cards)");
    }
}
