package tiltbox.store.sqlite;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.Function;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** One connection, with its statements prepared once. For one thread at a time. */
public final class Sql implements AutoCloseable {
    /** Reads one row. */
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Reads something from a database. */
    public interface Query<T> {
        T ask(Sql sql) throws SQLException;
    }

    /** The body of a transaction. */
    public interface Work {
        void run() throws SQLException;
    }

    /** A statement that changed something, in a form that JSON can hold: a blob is a map from "blob" to Base64. */
    public record Change(String sql, List<@Nullable Object> values) {
        private static Change of(String sql, @Nullable Object[] values) {
            List<@Nullable Object> held = new ArrayList<@Nullable Object>(Arrays.<@Nullable Object>asList(values));
            held.replaceAll(value -> value instanceof byte[] blob
                    ? Map.of("blob", Base64.getEncoder().encodeToString(blob))
                    : value);
            return new Change(sql, held);
        }

        private @Nullable Object[] bound() {
            List<@Nullable Object> bound = new ArrayList<>(values);
            bound.replaceAll(value -> value instanceof Map<?, ?> blob
                    ? Base64.getDecoder().decode(String.valueOf(blob.get("blob")))
                    : value);
            return bound.toArray();
        }
    }

    /** Long enough to outlast another process's commit on a very slow card. */
    private static final int BUSY_MILLIS = 8000;

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();
    private @Nullable List<Change> recorded;

    private Sql(String name, SQLiteConfig config) throws SQLException {
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        // So that a row which REPLACE deletes leaves its table's checksum.
        config.enableRecursiveTriggers(true);
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        try {
            connection = config.createConnection("jdbc:sqlite:" + name);
        } catch (SQLException failure) {
            // Opening reads the header and the schema, and nothing else could be refused.
            throw SqlErrors.isBug(failure) ? SqlErrors.damage(SqlErrors.words(failure)) : failure;
        }
    }

    public static Sql inMemory() throws SQLException {
        return new Sql(":memory:", new SQLiteConfig());
    }

    /** Every commit is synced before it returns. */
    public static Sql writing(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setPragma(SQLiteConfig.Pragma.JOURNAL_SIZE_LIMIT, "16777216");
        return new Sql(file.toUri().toString(), config);
    }

    public static Sql reading(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        return new Sql(file.toUri().toString(), config);
    }

    /** A copy in memory, which can be changed without touching the file. */
    public static Sql scratchCopy(Path file) throws SQLException {
        Sql copy = inMemory();
        int result = copy.connection
                .unwrap(SQLiteConnection.class)
                .getDatabase()
                .restore("main", file.toAbsolutePath().toString(), null);
        if (result != SQLiteErrorCode.SQLITE_OK.code) {
            copy.close();
            throw new SQLException(SQLiteErrorCode.getErrorCode(result).message, null, result);
        }
        return copy;
    }

    /** To a file that does not exist yet. */
    public void copyTo(Path file) throws SQLException {
        update("VACUUM INTO ?", file.toAbsolutePath().toString());
    }

    /** Makes another file's tables readable as {@code backup.NAME}, until this connection closes. */
    public void attach(Path file) throws SQLException {
        update("ATTACH ? AS backup", file.toUri() + "?immutable=1");
    }

    public void define(String name, Function function) throws SQLException {
        Function.create(connection, name, function);
    }

    /** Runs statements that take no values, such as a migration. */
    public void script(String statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
        if (recorded != null) {
            recorded.add(new Change(statements, List.of()));
        }
    }

    /** Returns how many rows changed. */
    public int update(String statement, @Nullable Object... values) throws SQLException {
        int rows = bind(statement, values).executeUpdate();
        if (recorded != null && rows > 0) {
            recorded.add(Change.of(statement, values));
        }
        return rows;
    }

    /** Does the work, and returns what it would take to {@link #repeat} it. */
    public List<Change> record(Work work) throws SQLException {
        List<Change> changes = new ArrayList<>();
        recorded = changes;
        try {
            work.run();
        } finally {
            recorded = null;
        }
        return changes;
    }

    public void repeat(Change change) throws SQLException {
        if (change.values().isEmpty()) {
            script(change.sql());
        } else {
            update(change.sql(), change.bound());
        }
    }

    public List<String> texts(String query, @Nullable Object... values) throws SQLException {
        return list(query, row -> Objects.toString(row.getString(1), ""), values);
    }

    public <T> List<T> list(String query, Row<T> reader, @Nullable Object... values) throws SQLException {
        List<T> found = new ArrayList<>();
        each(query, reader, found::add, values);
        return found;
    }

    public <T> void each(String query, Row<T> reader, Consumer<T> action, @Nullable Object... values)
            throws SQLException {
        try (ResultSet rows = bind(query, values).executeQuery()) {
            while (rows.next()) {
                action.accept(reader.read(rows));
            }
        }
    }

    public boolean isBlank() throws SQLException {
        return number("SELECT count(*) FROM sqlite_schema") == 0;
    }

    /** The first column of the first row, or 0 if there is none. */
    public long number(String query, @Nullable Object... values) throws SQLException {
        List<Long> found = list(query, row -> row.getLong(1), values);
        return found.isEmpty() ? 0 : found.getFirst();
    }

    /** The first column of the first row, or empty if there is none. */
    public String text(String query, @Nullable Object... values) throws SQLException {
        List<String> found = texts(query, values);
        return found.isEmpty() ? "" : found.getFirst();
    }

    /** After a failure the caller closes the connection, which rolls the transaction back. */
    public void transaction(Work work) throws SQLException {
        update("BEGIN IMMEDIATE");
        work.run();
        update("COMMIT");
    }

    /** Work that sees one moment, inside a transaction or not. If it is itself at fault, it changes nothing. */
    public void whollyOrNot(Work work) throws SQLException {
        int mark = recorded == null ? 0 : recorded.size();
        bind("SAVEPOINT work").execute();
        try {
            work.run();
        } catch (SQLException | RuntimeException failure) {
            // After any other failure SQLite may have ended the transaction itself, and the caller closes.
            if (SqlErrors.isBug(failure)) {
                bind("ROLLBACK TO work").execute();
                bind("RELEASE work").execute();
                if (recorded != null) {
                    recorded.subList(mark, recorded.size()).clear();
                }
            }
            throw failure;
        }
        bind("RELEASE work").execute();
    }

    /** How a date is stored: to the second, in the cabinet's own time zone. */
    public static String date(LocalDateTime at) {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(at.withNano(0));
    }

    private PreparedStatement bind(String text, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = prepared.get(text);
        if (statement == null || statement.isClosed()) {
            statement = connection.prepareStatement(text);
            prepared.put(text, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
