package tiltbox.server.database;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.league.LeagueEntry;
import tiltbox.core.scores.HighScore;
import tiltbox.core.scores.ScoreBoard;
import tiltbox.games.GameProfile;
import tiltbox.games.Score;
import tiltbox.link.protocol.CabinetKey;
import tiltbox.link.protocol.ResponseCode;
import tiltbox.store.sqlite.Sql;

/** What a league's server reads and writes. It sees the owner's commands at once. */
public final class LeagueDatabase implements AutoCloseable {
    static final String ENTRIES = """
            SELECT entries.id, game, rules, score, marked, initials, at, name, removed
            FROM entries JOIN cabinets ON cabinets.id = cabinet
            """;

    private static final String ON_BOARD = ENTRIES + "WHERE NOT removed AND game = ? AND marked = ? ";
    private static final String BEST_FIRST = "ORDER BY ordering, entries.id LIMIT " + ScoreBoard.PLACES;

    /** A cabinet with a key. */
    public record Member(long id, String name) {}

    /**
     * A score that its replay has earned.
     *
     * @param moves a digest of the inputs, or null if they are too few to tell games apart
     * @param digest of the file
     */
    @SuppressWarnings("ArrayRecordComponent") // handed over whole, and never compared
    public record Proven(
            GameProfile game,
            long seed,
            @Nullable String moves,
            String digest,
            byte[] file,
            int player,
            Score score,
            String initials) {}

    /** The ruling is accepted, repeat, removed or copy. A copy has the entry 0. */
    public record Filing(ResponseCode ruling, long entry) {}

    /** They are apart so that no board waits for a sync. */
    private final LeagueConnection writer;

    private final LeagueConnection reader;

    /** Begins a league in the folder if it has none. */
    public LeagueDatabase(Path folder) {
        writer = new LeagueConnection(folder);
        reader = new LeagueConnection(folder);
        writer.read(Sql::isBlank);
    }

    /** Equal to an earlier one only if nothing has been stored in between, by any process. */
    public Object edition() {
        return reader.read(sql -> List.of(sql, sql.number("PRAGMA data_version")));
    }

    public @Nullable Member holder(CabinetKey key) {
        return first(reader.read(sql -> sql.list(
                "SELECT id, name FROM cabinets WHERE key_hash = ?",
                row -> new Member(row.getLong(1), row.getString(2)),
                key.hash())));
    }

    /** The best clean and the best marked entries, of one month or of all time. */
    public List<LeagueEntry> leaders(String game, @Nullable YearMonth month) {
        return reader.read(sql -> {
            List<LeagueEntry> found = new ArrayList<>();
            for (boolean marked : new boolean[] {false, true}) {
                if (month == null) {
                    sql.each(ON_BOARD + BEST_FIRST, LeagueDatabase::entry, found::add, game, marked);
                } else {
                    String query = ON_BOARD + "AND substr(at, 1, 7) = ? " + BEST_FIRST;
                    sql.each(query, LeagueDatabase::entry, found::add, game, marked, month.toString());
                }
            }
            return found;
        });
    }

    /** What became of this very submission, if it has been made before. */
    public @Nullable Filing earlier(long cabinet, String digest, int player, long score) {
        return first(reader.read(sql -> earlier(sql, cabinet, digest, player, score)));
    }

    private static List<Filing> earlier(Sql sql, long cabinet, String digest, int player, long score)
            throws SQLException {
        return sql.list(
                """
                SELECT entries.id, removed FROM games JOIN entries ON played = games.id
                WHERE digest = ? AND games.cabinet = ? AND player = ? AND score = ?""",
                row -> new Filing(row.getBoolean(2) ? ResponseCode.REMOVED : ResponseCode.REPEAT, row.getLong(1)),
                digest,
                cabinet,
                player,
                score);
    }

    /** Stores it unless it is there. A game belongs to the cabinet that first sent it, with all of its players. */
    public Filing enter(long cabinet, Proven proven, LocalDateTime at) {
        return writer.write(sql -> enter(sql, cabinet, proven, at));
    }

    static Filing enter(Sql sql, long cabinet, Proven proven, LocalDateTime at) throws SQLException {
        GameProfile game = proven.game();
        Score score = proven.score();
        Filing earlier = first(earlier(sql, cabinet, proven.digest(), proven.player(), score.value()));
        if (earlier != null) {
            return earlier;
        }
        long played = sql.number("SELECT id FROM games WHERE digest = ? AND cabinet = ?", proven.digest(), cabinet);
        if (played == 0) {
            played = sql.number(
                    "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
                    cabinet,
                    game.id(),
                    proven.seed(),
                    proven.moves(),
                    proven.digest());
            if (played == 0) {
                return new Filing(ResponseCode.COPY, 0);
            }
            sql.update("INSERT INTO replays VALUES (?, ?)", played, proven.file());
        }
        long entry = sql.number(
                "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, FALSE) RETURNING id",
                played,
                proven.player(),
                cabinet,
                game.id(),
                game.rulesVersion(),
                score.value(),
                score.marked(),
                ScoreBoard.order(game.scoring(), score.value()),
                proven.initials(),
                Sql.date(at));
        return new Filing(ResponseCode.ACCEPTED, entry);
    }

    static LeagueEntry entry(ResultSet row) throws SQLException {
        HighScore entry = new HighScore(
                row.getLong(1),
                row.getString(2),
                row.getInt(3),
                new Score(row.getLong(4), row.getBoolean(5), 0),
                row.getString(6),
                row.getString(7),
                row.getBoolean(9) ? HighScore.Status.REFUSED : HighScore.Status.RANKED);
        return new LeagueEntry(entry, row.getString(8));
    }

    private static <T> @Nullable T first(List<T> found) {
        return found.isEmpty() ? null : found.getFirst();
    }

    @Override
    public void close() {
        reader.close();
        writer.close();
    }
}
