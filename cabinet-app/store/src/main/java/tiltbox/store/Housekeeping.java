package tiltbox.store;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Notice;
import tiltbox.hal.text.Text;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;

/** The slow jobs that wait for a quiet moment: the thorough check, the backup and the checkpoint. */
final class Housekeeping {
    /** A commit adds about five pages to the log, so this keeps it to a few megabytes. */
    private static final int CHECKPOINT_COMMITS = 100;

    /** Large books keep the disk busy for a while, so they wait until the players seem to have gone. */
    private static final int QUIET_SECONDS = 20;

    private static final Logger LOG = LoggerFactory.getLogger(Housekeeping.class);

    private final DataFolder folder;
    private final StoreWriter writer;
    private final Consumer<Notice> notices;
    private @Nullable CompletableFuture<@Nullable Exception> job;
    private boolean checked;
    private boolean complaining;
    private long seenCommits;
    private long foldedCommits;

    Housekeeping(DataFolder folder, StoreWriter writer, Consumer<Notice> notices) {
        this.folder = folder;
        this.writer = writer;
        this.notices = notices;
    }

    /** Starts what is due on a thread of its own, or takes its result. Once done, it writes nothing until a posting. */
    void afterQuiet(Duration quiet) {
        if (job != null) {
            if (job.isDone()) {
                finish(job.join());
                job = null;
            }
        } else if (writer.healthy()
                && writer.commits() != seenCommits
                && quiet.toSeconds() >= (folder.small() ? 1 : QUIET_SECONDS)) {
            long commits = writer.commits();
            LocalDate day = writer.day();
            boolean check = !checked;
            boolean copy = writer.posted();
            boolean cover = check || writer.takeUnlogged();
            checked = true;
            seenCommits = commits;
            if (commits - foldedCommits >= CHECKPOINT_COMMITS) {
                writer.checkpoint();
                seenCommits = writer.commits();
                foldedCommits = commits;
            }
            job = CompletableFuture.<@Nullable Exception>supplyAsync(
                    () -> run(check, copy, cover, day),
                    task -> Thread.ofPlatform().name("backup").daemon().start(task));
        }
    }

    /** Makes the backup, if one is due, on this thread. */
    void now() {
        if (writer.healthy()) {
            finish(run(false, writer.posted(), writer.takeUnlogged(), writer.day()));
        }
    }

    private @Nullable Exception run(boolean check, boolean copy, boolean cover, LocalDate day) {
        try {
            if (check) {
                try (Sql sql = Sql.reading(folder.books())) {
                    DamageCheck.thorough(sql);
                }
            }
            Backups backups = new Backups(folder);
            if (copy && backups.due(day)) {
                backups.rotate(day);
            } else if (cover) {
                backups.cover(day);
            }
            return null;
        } catch (SQLException | IOException | RuntimeException failure) {
            return failure;
        }
    }

    private void finish(@Nullable Exception failure) {
        if (failure != null && SqlErrors.isDamage(failure)) {
            writer.damaged(SqlErrors.words(failure));
            writer.work();
        } else if (failure != null || complaining) {
            complaining = failure != null;
            Text message = failure == null ? Text.NONE : Text.of("store.no_backup", SqlErrors.words(failure));
            LOG.debug("Backup", failure);
            notices.accept(new Fault(Fault.Kind.STORE, "backup", message));
        }
    }
}
