package tiltbox.server.database;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.store.sqlite.DurableFiles;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;

/** One connection to a league's database, which any thread may use in turn. After a failure it is opened afresh. */
final class LeagueConnection implements AutoCloseable {
    static final String NAME = "league.db";

    /** "TLGE". */
    private static final int APPLICATION = 0x544c4745;

    /** Scripts in order; the file's user_version is how many have run. Never change one that has been released. */
    private static final List<String> MIGRATIONS = List.of("""
            CREATE TABLE cabinets (
                id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, key_hash TEXT UNIQUE);
            CREATE TABLE games (
                id INTEGER PRIMARY KEY, cabinet INTEGER NOT NULL, game TEXT NOT NULL, seed INTEGER NOT NULL,
                moves TEXT, digest TEXT NOT NULL UNIQUE, UNIQUE (game, seed), UNIQUE (game, moves));
            CREATE TABLE replays (id INTEGER PRIMARY KEY, file BLOB NOT NULL);
            CREATE TABLE entries (
                id INTEGER PRIMARY KEY, played INTEGER NOT NULL, player INTEGER NOT NULL, cabinet INTEGER NOT NULL,
                game TEXT NOT NULL, rules INTEGER NOT NULL, score INTEGER NOT NULL, marked INTEGER NOT NULL,
                ordering INTEGER NOT NULL, initials TEXT NOT NULL, at TEXT NOT NULL, removed INTEGER NOT NULL,
                UNIQUE (played, player));
            CREATE INDEX all_time ON entries (game, marked, ordering) WHERE NOT removed;
            CREATE INDEX by_month ON entries (game, marked, substr(at, 1, 7), ordering) WHERE NOT removed;
            """);

    private final Path folder;
    private @Nullable Sql sql;

    LeagueConnection(Path folder) {
        this.folder = folder;
    }

    synchronized <T> T read(Sql.Query<T> query) {
        try {
            return query.ask(sql == null ? open() : sql);
        } catch (SQLException | IOException failure) {
            close();
            String message = "the league in " + folder + " cannot be used: "
                    + (SqlErrors.isDamage(failure)
                            ? NAME + " is damaged"
                            : SqlErrors.words(failure).toString());
            throw new UncheckedIOException(message, new IOException(message, failure));
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /** One transaction, synced before this returns. */
    <T> T write(Sql.Query<T> change) {
        return read(opened -> {
            opened.update("BEGIN IMMEDIATE");
            T result = change.ask(opened);
            opened.update("COMMIT");
            return result;
        });
    }

    private Sql open() throws SQLException, IOException {
        DurableFiles.create(folder);
        Sql opened = Sql.writing(folder.resolve(NAME));
        sql = opened;
        if (version(opened) < MIGRATIONS.size()) {
            opened.script("PRAGMA journal_mode = WAL");
            opened.transaction(() -> {
                for (int version = version(opened); version < MIGRATIONS.size(); version++) {
                    opened.script(MIGRATIONS.get(version));
                }
                opened.script(
                        "PRAGMA application_id = " + APPLICATION + "; PRAGMA user_version = " + MIGRATIONS.size());
            });
        }
        return opened;
    }

    private static int version(Sql sql) throws SQLException {
        if (!sql.isBlank() && sql.number("PRAGMA application_id") != APPLICATION) {
            throw new SQLException(NAME + " is some other program's database");
        }
        long version = sql.number("PRAGMA user_version");
        if (version > MIGRATIONS.size()) {
            throw new SQLException("it was written by a newer Tiltbox; install that release again");
        }
        return (int) version;
    }

    @Override
    public synchronized void close() {
        try {
            if (sql != null) {
                sql.close();
            }
        } catch (SQLException _) {
            // Whatever was committed is safe, and the next open rolls back the rest.
        } finally {
            sql = null;
        }
    }
}
