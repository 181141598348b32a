package tiltbox.server.database;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tiltbox.core.league.LeagueEntry;
import tiltbox.hal.io.BadInputException;
import tiltbox.link.protocol.CabinetKey;
import tiltbox.link.protocol.PrintableText;
import tiltbox.store.sqlite.Sql;

/** What the owner does with a league, whether or not its server is running. */
public final class LeagueAdmin implements AutoCloseable {
    /** A cabinet as its owner sees it. {@code latest} is the date of its newest entry, or empty. */
    public record Listed(String name, boolean revoked, long entries, String latest) {}

    private final LeagueConnection file;

    private LeagueAdmin(Path folder) {
        file = new LeagueConnection(folder);
    }

    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(LeagueConnection.NAME));
    }

    /** Begins a league in the folder if it has none. */
    public static LeagueAdmin founding(Path folder) {
        return new LeagueAdmin(folder);
    }

    public static LeagueAdmin of(Path folder) {
        if (!isIn(folder)) {
            throw new BadInputException(folder + ": there is no league here; give its folder with --data");
        }
        return new LeagueAdmin(folder);
    }

    /** Returns the new cabinet's key, of which only the hash is kept. */
    public CabinetKey add(String typed) {
        String name = PrintableText.name(typed);
        CabinetKey key = CabinetKey.random();
        file.write(sql -> {
            requireFree(sql, name, 0);
            return sql.update("INSERT INTO cabinets VALUES (NULL, ?, ?, ?)", name, folded(name), key.hash());
        });
        return key;
    }

    /** Any key that the cabinet had stops working. */
    public CabinetKey rekey(String name) {
        CabinetKey key = CabinetKey.random();
        file.write(sql -> sql.update("UPDATE cabinets SET key_hash = ? WHERE id = ?", key.hash(), id(sql, name)));
        return key;
    }

    public void revoke(String name) {
        file.write(sql -> sql.update("UPDATE cabinets SET key_hash = NULL WHERE id = ?", id(sql, name)));
    }

    public void rename(String old, String typed) {
        String name = PrintableText.name(typed);
        file.write(sql -> {
            long id = id(sql, old);
            requireFree(sql, name, id);
            return sql.update("UPDATE cabinets SET name = ?, folded = ? WHERE id = ?", name, folded(name), id);
        });
    }

    public List<Listed> cabinets() {
        return file.read(sql -> sql.list(
                """
                SELECT name, key_hash IS NULL, coalesce(count, 0), coalesce(latest, '') FROM cabinets LEFT JOIN (
                    SELECT cabinet, count(*) AS count, max(at) AS latest FROM entries WHERE NOT removed GROUP BY cabinet)
                ON cabinet = id ORDER BY folded""", row -> new Listed(row.getString(1), row.getBoolean(2), row.getLong(3), row.getString(4))));
    }

    /** The newest first, of one game and one cabinet or of all. A removed one has the status refused. */
    public List<LeagueEntry> entries(@Nullable String game, @Nullable String cabinet, int most) {
        return file.read(sql -> sql.list(
                LeagueDatabase.ENTRIES
                        + "WHERE game = coalesce(?, game) AND cabinet = coalesce(?, cabinet) ORDER BY 1 DESC LIMIT ?",
                LeagueDatabase::entry,
                game,
                cabinet == null ? null : id(sql, cabinet),
                most));
    }

    /** A removed entry is only hidden, so that it cannot be sent again and can be put back. */
    public void setRemoved(long entry, boolean removed) {
        if (file.write(sql -> sql.update("UPDATE entries SET removed = ? WHERE id = ?", removed, entry)) == 0) {
            throw unknown(entry);
        }
    }

    /** Returns how many of the cabinet's entries changed. */
    public int setRemoved(String cabinet, boolean removed) {
        return file.write(sql -> sql.update(
                "UPDATE entries SET removed = ?1 WHERE cabinet = ?2 AND removed != ?1", removed, id(sql, cabinet)));
    }

    public byte[] replay(long entry) {
        return file
                .read(sql -> sql.list(
                        "SELECT file FROM entries JOIN replays ON replays.id = played WHERE entries.id = ?",
                        row -> row.getBytes(1),
                        entry))
                .stream()
                .findFirst()
                .orElseThrow(() -> unknown(entry));
    }

    public void backUp(Path target) {
        if (Files.exists(target)) {
            throw new BadInputException(target + ": it exists already; give the name of a new file");
        } else if (!Files.isDirectory(
                Objects.requireNonNull(target.toAbsolutePath().getParent()))) {
            throw new BadInputException(target + ": its folder does not exist");
        }
        file.read(sql -> sql.update("VACUUM INTO ?", target.toAbsolutePath().toString()));
    }

    private static long id(Sql sql, String name) throws SQLException {
        long id = sql.number("SELECT id FROM cabinets WHERE folded = ?", folded(PrintableText.name(name)));
        if (id == 0) {
            throw new BadInputException(
                    "there is no cabinet called '" + name + "'; `tiltbox league cabinets` lists them");
        }
        return id;
    }

    private static void requireFree(Sql sql, String name, long own) throws SQLException {
        if (sql.number("SELECT id FROM cabinets WHERE folded = ? AND id != ?", folded(name), own) != 0) {
            throw new BadInputException(
                    "there is a cabinet called '" + name + "' already; `tiltbox league rekey` gives it a new key");
        }
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static BadInputException unknown(long entry) {
        return new BadInputException("there is no entry " + entry + "; `tiltbox league entries` lists them");
    }

    @Override
    public void close() {
        file.close();
    }
}
