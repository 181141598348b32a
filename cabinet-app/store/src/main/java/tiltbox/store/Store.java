package tiltbox.store;

import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tiltbox.core.books.Books;
import tiltbox.core.scores.StoredReplays;
import tiltbox.hal.io.Notice;
import tiltbox.store.sqlite.Sql;

/**
 * The books of a running cabinet. Opening them delivers the adjustments and the opening balance, or a fault if the disk
 * will not have it, before it returns. Unless asked to fail, it throws only if another cabinet has the folder.
 */
public sealed interface Store extends Books, StoredReplays, AutoCloseable permits InlineStore, ThreadedStore {
    /** With less room than this on the disk, coins are locked out. */
    long RESERVE_BYTES = DataFolder.RESERVE_BYTES;

    /** Whether a reboot may empty a file system of this type. */
    static boolean forgets(String type) {
        return DataFolder.FORGETFUL.contains(type);
    }

    /** Loads SQLite, so that another thread finds it ready. If that fails, it fails again there and is reported. */
    static void preload() {
        try (Sql sql = Sql.inMemory()) {
            sql.number("SELECT 1");
        } catch (SQLException failure) {
            LoggerFactory.getLogger(Store.class).debug("Loading SQLite", failure);
        }
    }

    /** Works on a thread of its own, which is where later notices come from. */
    static Store threaded(Path folder, LocalDateTime date, Consumer<Notice> notices) {
        return new ThreadedStore(new DataFolder(folder), date, DiskWatchdog.PATIENCE, notices);
    }

    /**
     * Answers inside {@link #post}, for a run on virtual time.
     *
     * @param folder null for throwaway books in memory
     */
    static Store inline(@Nullable Path folder, LocalDateTime date, Consumer<Notice> notices) {
        return new InlineStore(folder == null ? null : new DataFolder(folder), date, notices);
    }

    /** As {@link #inline}, for a command that should stop where a cabinet would wait out of order. */
    static Store inlineOrFail(Path folder, LocalDateTime date, Consumer<Notice> notices) {
        return new InlineStore(new DataFolder(folder), date, notices).requireWritable(folder);
    }

    /** Stores what is still waiting, if the disk allows, and lets the folder go. */
    @Override
    void close();
}
