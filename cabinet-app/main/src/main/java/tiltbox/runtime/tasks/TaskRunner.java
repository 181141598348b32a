package tiltbox.runtime.tasks;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.core.books.RestoreAs;
import tiltbox.core.machine.SystemTask;
import tiltbox.games.settings.ValueRange;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.system.Mounts;
import tiltbox.link.LeagueEnrolment;
import tiltbox.runtime.system.ComputerControl;
import tiltbox.store.ForeignBackupException;
import tiltbox.store.OfflineStore;
import tiltbox.store.RestoreRequests;

/**
 * Does one errand on the caller's thread, and puts the outcome in an operator's words.
 *
 * @param data null for throwaway books
 */
public record TaskRunner(
        ComputerControl computer,
        SettableClock clock,
        @Nullable Path data) {
    private static final Logger LOG = LoggerFactory.getLogger(TaskRunner.class);
    private static final String PULL = " You can pull the stick out.";

    /** Never throws, since the machine waits for an answer. */
    public SystemTask.Done run(SystemTask task) {
        try {
            return attempt(task);
        } catch (IOException | RuntimeException failure) {
            LOG.debug("An errand failed", failure);
            return new SystemTask.Done(
                    false, Objects.requireNonNullElse(failure.getMessage(), failure.toString()), List.of());
        }
    }

    private SystemTask.Done attempt(SystemTask task) throws IOException {
        return switch (task) {
            case SystemTask.Export export -> done(onStick(stick -> export(stick, export)) + PULL);
            case SystemTask.BackUp(String name) ->
                done("The backup is " + onStick(stick -> stick.backUp(offline(), name)) + "." + PULL);
            case SystemTask.ListBackups _ -> {
                List<String> found = onStick(UsbDrive::backups);
                yield new SystemTask.Done(
                        !found.isEmpty(), found.isEmpty() ? "There is no backup on the stick" : "", found);
            }
            case SystemTask.Restore(String name, RestoreAs as) -> {
                try {
                    String warning =
                            onStick(stick -> new RestoreRequests(folder()).restoreAtNextStart(stick.file(name), as));
                    yield restartFor("The backup is checked. " + warning);
                } catch (ForeignBackupException foreign) {
                    yield new SystemTask.Done(true, String.valueOf(foreign.getMessage()), List.of(name));
                }
            }
            case SystemTask.UndoRestore _ -> {
                new RestoreRequests(folder()).undoAtNextStart();
                yield restartFor("The restore will be undone.");
            }
            case SystemTask.FindPinFile _ -> {
                if (!onStick(stick -> stick.has(SystemTask.FindPinFile.NAME))) {
                    throw new IOException("The stick has no file named " + SystemTask.FindPinFile.NAME);
                }
                yield done("The PIN is off");
            }
            case SystemTask.JoinLeague _ ->
                done(JoinLeagueTask.join(folder(), onStick(stick -> stick.note(SystemTask.JoinLeague.NAME))));
            case SystemTask.LeaveLeague _ -> {
                new LeagueEnrolment(folder()).leave();
                yield done("The cabinet has left the league, and forgotten its key");
            }
            case SystemTask.SetClock(LocalDateTime now) -> {
                clock.set(now);
                yield done("The clock is set");
            }
            case SystemTask.SetZone(String zone) -> {
                clock.zone(zone.equals(ValueRange.Zone.SYSTEM) ? null : ZoneId.of(zone));
                yield done("The time zone is set");
            }
            case SystemTask.Restart _ -> {
                computer.restart();
                yield done("The cabinet is restarting");
            }
            case SystemTask.ShutDown _ -> {
                computer.shutDown();
                yield done("Switch the power off ten seconds after the screen goes dark");
            }
        };
    }

    /** The backup is first, since without it a new card would claim the collected cash again. */
    private String export(UsbDrive stick, SystemTask.Export export) throws IOException {
        OfflineStore books = data == null ? null : offline();
        String backup =
                books != null && export.withBackup() ? ", and a backup is " + stick.backUp(books, export.name()) : "";
        return "The files are in the folder " + stick.export(export, books) + backup + ".";
    }

    private SystemTask.Done restartFor(String change) throws IOException {
        if (!computer.isInstalled()) {
            return done(change.strip() + " It takes effect when Tiltbox next starts.");
        }
        computer.restart();
        return done(change.strip() + " The cabinet is restarting.");
    }

    private interface Job<T> {
        T run(UsbDrive stick) throws IOException;
    }

    private <T> T onStick(Job<T> job) throws IOException {
        try {
            return computer.onStick(top -> job.run(new UsbDrive(top)));
        } catch (AccessDeniedException denied) {
            throw new IOException("The stick is read-only", denied);
        } catch (FileSystemException trouble) {
            String cause = Objects.requireNonNullElse(trouble.getReason(), trouble.getMessage());
            throw new IOException("The stick cannot be used: " + cause, trouble);
        }
    }

    private OfflineStore offline() throws IOException {
        return new OfflineStore(folder());
    }

    private Path folder() throws IOException {
        if (data == null) {
            throw new BadInputException("These are throwaway books. Give --data to keep some");
        }
        Mounts.REAL.requirePartition(data);
        return data;
    }

    private static SystemTask.Done done(String words) {
        return new SystemTask.Done(true, words, List.of());
    }
}
