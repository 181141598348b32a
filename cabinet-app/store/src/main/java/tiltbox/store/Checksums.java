package tiltbox.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.sqlite.Function;
import tiltbox.hal.text.Text;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;

/**
 * A checksum for each table, since SQLite notices a broken page and not a changed value. It is the sum of its rows' own
 * checksums, so a commit moves it by just the rows that it touches, and a damaged row shows even after it is rewritten.
 * Every release must work them out alike, or it would take a newer one's books for damaged.
 */
final class Checksums {
    private static final String SCHEMA = "sqlite_schema";
    /** SQLite allows no trigger on it, so its checksum is right only between transactions. */
    static final String SEQUENCE = "sqlite_sequence";

    private static final String TRIGGER = """
            CREATE TEMP TRIGGER %1$s_%2$s AFTER %2$s ON main.%1$s
            BEGIN UPDATE checksums SET sum = moved(sum, %3$s, %4$s) WHERE name = '%1$s'; END;
            """;

    /** {@code moved(sum, added, removed)}, where either row may be null. */
    private static final class Moved extends Function {
        @Override
        protected void xFunc() throws SQLException {
            result(value_long(0) + of(value_blob(1)) - of(value_blob(2)));
        }
    }

    private Checksums() {}

    /** Books of version 1 have none, and nor do those in memory. */
    static boolean kept(Sql sql) throws SQLException {
        return sql.number("SELECT count(*) FROM sqlite_schema WHERE name = 'checksums'") == 1;
    }

    /** Works them all out afresh, which would hide any damage: check the books first. */
    static void begin(Sql sql) throws SQLException {
        sql.script("""
                CREATE TABLE IF NOT EXISTS checksums (name TEXT PRIMARY KEY, sum INTEGER NOT NULL) WITHOUT ROWID;
                DELETE FROM checksums""");
        for (String table : tables(sql)) {
            sql.update("INSERT INTO checksums VALUES (?, ?)", table, sum(sql, table));
        }
    }

    /** From now on, each change through this connection moves its table's checksum. */
    static void follow(Sql sql) throws SQLException {
        follow(sql, table -> !table.startsWith("sqlite_"));
    }

    /** For a connection that will change only these tables. */
    static void follow(Sql sql, Predicate<String> changed) throws SQLException {
        if (!kept(sql)) {
            return;
        }
        StringBuilder triggers = new StringBuilder();
        for (String table : tables(sql).stream().filter(changed).toList()) {
            String added = row(sql, table, "new.");
            String removed = row(sql, table, "old.");
            triggers.append(TRIGGER.formatted(table, "INSERT", added, "NULL"))
                    .append(TRIGGER.formatted(table, "UPDATE", added, removed))
                    .append(TRIGGER.formatted(table, "DELETE", "NULL", removed));
        }
        sql.define("moved", new Moved());
        sql.whollyOrNot(() -> sql.script(triggers.toString()));
    }

    /** Before a migration, which may change the columns. */
    static void unfollow(Sql sql) throws SQLException {
        for (String trigger : sql.texts("SELECT name FROM sqlite_temp_schema WHERE type = 'trigger'")) {
            sql.script("DROP TRIGGER temp." + trigger);
        }
    }

    /** The last step of a transaction. */
    static void settle(Sql sql) throws SQLException {
        long sum = sum(sql, SEQUENCE);
        sql.update("UPDATE checksums SET sum = ?1 WHERE name = ?2 AND sum != ?1", sum, SEQUENCE);
    }

    /** Reads each table that is wanted. */
    static void verify(Sql sql, Predicate<String> wanted) throws SQLException {
        List<String> tables = tables(sql);
        if (!tables.equals(sql.texts("SELECT name FROM checksums ORDER BY name != ?, name", SCHEMA))) {
            throw SqlErrors.damage(Text.of("store.cause.tables"));
        }
        for (String table : tables) {
            if (wanted.test(table)
                    && sum(sql, table) != sql.number("SELECT sum FROM checksums WHERE name = ?", table)) {
                throw SqlErrors.damage(Text.of("store.cause.table", table));
            }
        }
    }

    /** Tells one moment of these books from any other. A copy has the state of its original. */
    static String state(Sql sql) throws SQLException {
        long all = 0;
        for (long sum : sql.list("SELECT sum FROM checksums WHERE name != 'progress'", row -> row.getLong(1))) {
            all += sum;
        }
        return sql.number("SELECT commits FROM progress") + ":" + Long.toHexString(all);
    }

    /** The schema first, since the rest are read by it. */
    private static List<String> tables(Sql sql) throws SQLException {
        List<String> tables = new ArrayList<>(List.of(SCHEMA));
        tables.addAll(
                sql.texts("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'checksums' ORDER BY name"));
        return tables;
    }

    private static long sum(Sql sql, String table) throws SQLException {
        long[] sum = {0};
        sql.each("SELECT " + row(sql, table, "") + " FROM " + table, row -> of(row.getBytes(1)), one -> sum[0] += one);
        return sum[0];
    }

    /** An expression for a row's bytes. Where a table begins in the file differs in a copy, so it is left out. */
    private static String row(Sql sql, String table, String prefix) throws SQLException {
        return sql.texts("SELECT name FROM pragma_table_info(?, 'main') WHERE name != 'rootpage'", table).stream()
                .map(column -> "quote(" + prefix + '"' + column + "\")")
                .collect(Collectors.joining("||','||", "CAST(", " AS BLOB)"));
    }

    static long of(byte @Nullable [] bytes) {
        if (bytes == null) {
            return 0;
        }
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(bytes);
        low.update(bytes);
        return high.getValue() << 32 | low.getValue();
    }
}
