package tiltbox.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tiltbox.core.books.RestoreAs;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.text.Text;
import tiltbox.store.sqlite.DurableFiles;
import tiltbox.store.sqlite.SqlErrors;

/**
 * Restores as an operator asks for them: at once on a cabinet that is stopped, or staged for the next start of one that
 * is running. Each returns what the operator should know.
 */
public final class RestoreRequests {
    private static final String STAGED = "books.restore";
    private static final String UNDO = "books.undo";

    private interface Job {
        Text run(Restore restore) throws SQLException, IOException;
    }

    private final DataFolder folder;
    private final OfflineStore offline;

    public RestoreRequests(Path folder) {
        this.folder = new DataFolder(folder);
        offline = new OfflineStore(folder);
    }

    /** Throws {@link ForeignBackupException} if the operator must first say what the backup is. */
    public Text restore(Path backup, RestoreAs as, LocalDateTime at) {
        return stopped(at, restore -> take(restore, backup, as));
    }

    public Text undo(LocalDateTime at) {
        offline.requireBooks("store.no_books.undo");
        return stopped(at, Restore::undo);
    }

    /** As {@link #restore}: the backup is checked and copied now, and is taken in when the cabinet starts. */
    public Text restoreAtNextStart(Path backup, RestoreAs as) {
        return withCopyOf(backup, copy -> {
            Text warning = offline.read(sql -> Restore.foresee(sql, copy, as));
            unstage();
            DurableFiles.publish(copy, staged(as));
            return warning;
        });
    }

    /** A restore that is still waiting for that start is simply dropped. */
    public void undoAtNextStart() {
        try {
            if (!unstage()) {
                var _ = offline.read(UndoRecord::last);
                Files.write(
                        folder.path().resolve(UNDO), new byte[0], StandardOpenOption.CREATE, StandardOpenOption.SYNC);
            }
        } catch (IOException failure) {
            throw offline.failed("store.failed.restore", failure);
        }
    }

    /** Whether anything waits for {@link #applyStaged}. */
    boolean anyStaged() {
        return allStaged().stream().anyMatch(Files::exists);
    }

    /** It gets one try: a backup that cannot be restored must not keep the cabinet from starting. */
    Text applyStaged(Database books, LocalDateTime at) throws SQLException, IOException {
        Restore restore = new Restore(books, folder, at);
        try {
            for (RestoreAs as : RestoreAs.values()) {
                if (Files.exists(staged(as))) {
                    return take(restore, staged(as), as);
                }
            }
            return restore.undo();
        } finally {
            unstage();
        }
    }

    private Text take(Restore restore, Path backup, RestoreAs as) {
        return withCopyOf(backup, copy -> restore.take(copy, as));
    }

    private interface Use {
        Text of(Path copy) throws SQLException, IOException;
    }

    private Text withCopyOf(Path backup, Use use) {
        Path copy = folder.path().resolve("books.incoming");
        try {
            BackupFile.takeIn(backup, copy);
            return use.of(copy);
        } catch (SQLException | IOException failure) {
            throw offline.failed("store.failed.restore", failure);
        } finally {
            var _ = copy.toFile().delete();
        }
    }

    private Text stopped(LocalDateTime at, Job job) {
        try (FileChannel _ = folder.lock();
                Database books = open(at)) {
            return job.run(new Restore(books, folder, at));
        } catch (SQLException | IOException failure) {
            throw offline.failed("store.failed.restore", failure);
        }
    }

    /** A backup is the way back from a newer release's books, whose totals the witness keeps. */
    private Database open(LocalDateTime at) throws SQLException, IOException {
        try {
            return new Recovery(folder).open(TotalsWitness.NONE, at, Text.NONE);
        } catch (SQLException failure) {
            if (!SqlErrors.isNewer(failure)) {
                throw failure;
            }
            folder.setAside("replaced");
            return new Recovery(folder).open(TotalsWitness.NONE, at, Text.NONE);
        }
    }

    private Path staged(RestoreAs as) {
        return folder.path().resolve(as == RestoreAs.UNSAID ? STAGED : STAGED + "." + EnumNames.of(as));
    }

    private List<Path> allStaged() {
        return Stream.concat(
                        Arrays.stream(RestoreAs.values()).map(this::staged),
                        Stream.of(folder.path().resolve(UNDO)))
                .toList();
    }

    /** Says whether a backup was waiting. */
    private boolean unstage() throws IOException {
        boolean waited = false;
        for (Path file : allStaged()) {
            waited |= Files.deleteIfExists(file) && !file.endsWith(UNDO);
        }
        return waited;
    }
}
