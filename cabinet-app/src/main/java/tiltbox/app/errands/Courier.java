package tiltbox.app.errands;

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
import tiltbox.app.books.RestoreAs;
import tiltbox.app.league.link.Enrolment;
import tiltbox.app.machine.Errand;
import tiltbox.app.settings.Range;
import tiltbox.app.store.ForeignBackupException;
import tiltbox.app.store.Office;
import tiltbox.app.store.Restores;
import tiltbox.app.system.Computer;
import tiltbox.app.system.Mounts;
import tiltbox.hal.io.BadInputException;

/**
 * Does one errand on the caller's thread, and puts the outcome in an operator's words.
 *
 * @param data null for throwaway books
 */
public record Courier(
        Computer computer, Timepiece clock, @Nullable Path data) {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);
    private static final String PULL = " You can pull the stick out.";

    /** Never throws, since the machine waits for an answer. */
    public Errand.Done run(Errand errand) {
        try {
            return attempt(errand);
        } catch (IOException | RuntimeException failure) {
            LOG.debug("An errand failed", failure);
            return new Errand.Done(
                    false, Objects.requireNonNullElse(failure.getMessage(), failure.toString()), List.of());
        }
    }

    private Errand.Done attempt(Errand errand) throws IOException {
        return switch (errand) {
            case Errand.Export export -> done(onStick(stick -> export(stick, export)) + PULL);
            case Errand.BackUp(String name) ->
                done("The backup is " + onStick(stick -> stick.backUp(office(), name)) + "." + PULL);
            case Errand.ListBackups _ -> {
                List<String> found = onStick(Stick::backups);
                yield new Errand.Done(
                        !found.isEmpty(), found.isEmpty() ? "There is no backup on the stick" : "", found);
            }
            case Errand.Restore(String name, RestoreAs as) -> {
                try {
                    String warning = onStick(stick -> new Restores(folder()).restoreAtNextStart(stick.file(name), as));
                    yield restartFor("The backup is checked. " + warning);
                } catch (ForeignBackupException foreign) {
                    yield new Errand.Done(true, String.valueOf(foreign.getMessage()), List.of(name));
                }
            }
            case Errand.UndoRestore _ -> {
                new Restores(folder()).undoAtNextStart();
                yield restartFor("The restore will be undone.");
            }
            case Errand.FindPinFile _ -> {
                if (!onStick(stick -> stick.has(Errand.FindPinFile.NAME))) {
                    throw new IOException("The stick has no file named " + Errand.FindPinFile.NAME);
                }
                yield done("The PIN is off");
            }
            case Errand.JoinLeague _ ->
                done(LeagueErrands.join(folder(), onStick(stick -> stick.note(Errand.JoinLeague.NAME))));
            case Errand.LeaveLeague _ -> {
                new Enrolment(folder()).leave();
                yield done("The cabinet has left the league, and forgotten its key");
            }
            case Errand.SetClock(LocalDateTime now) -> {
                clock.set(now);
                yield done("The clock is set");
            }
            case Errand.SetZone(String zone) -> {
                clock.zone(zone.equals(Range.Zone.SYSTEM) ? null : ZoneId.of(zone));
                yield done("The time zone is set");
            }
            case Errand.Restart _ -> {
                computer.restart();
                yield done("The cabinet is restarting");
            }
            case Errand.ShutDown _ -> {
                computer.shutDown();
                yield done("Switch the power off ten seconds after the screen goes dark");
            }
        };
    }

    /** The backup is first, since without it a new card would claim the collected cash again. */
    private String export(Stick stick, Errand.Export export) throws IOException {
        Office books = data == null ? null : office();
        String backup =
                books != null && export.withBackup() ? ", and a backup is " + stick.backUp(books, export.name()) : "";
        return "The files are in the folder " + stick.export(export, books) + backup + ".";
    }

    private Errand.Done restartFor(String change) throws IOException {
        if (!computer.isInstalled()) {
            return done(change.strip() + " It takes effect when Tiltbox next starts.");
        }
        computer.restart();
        return done(change.strip() + " The cabinet is restarting.");
    }

    private interface Job<T> {
        T run(Stick stick) throws IOException;
    }

    private <T> T onStick(Job<T> job) throws IOException {
        try {
            return computer.onStick(top -> job.run(new Stick(top)));
        } catch (AccessDeniedException denied) {
            throw new IOException("The stick is read-only", denied);
        } catch (FileSystemException trouble) {
            String cause = Objects.requireNonNullElse(trouble.getReason(), trouble.getMessage());
            throw new IOException("The stick cannot be used: " + cause, trouble);
        }
    }

    private Office office() throws IOException {
        return new Office(folder());
    }

    private Path folder() throws IOException {
        if (data == null) {
            throw new BadInputException("These are throwaway books. Give --data to keep some");
        }
        Mounts.REAL.requirePartition(data);
        return data;
    }

    private static Errand.Done done(String words) {
        return new Errand.Done(true, words, List.of());
    }
}
