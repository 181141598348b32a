package tiltbox.app.machine;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import tiltbox.app.books.RestoreAs;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.WireName;

/** Work outside the books that the machine asks for. Each is answered by one {@link Done}, in the order of asking. */
public sealed interface Errand {
    /** The way out. It may not wait. */
    @FunctionalInterface
    interface Runner {
        void run(Errand errand);
    }

    /**
     * How an errand went.
     *
     * @param words for the screen
     * @param found the names that it was sent to look for
     */
    @WireName("Done")
    record Done(boolean ok, String words, List<String> found) implements Notice {}

    /** Writes these sheets, and the stored ledger and logs, as CSV files in a new folder on the USB stick. */
    record Export(String name, Map<String, List<List<Object>>> sheets, boolean withBackup) implements Errand {}

    record BackUp(String name) implements Errand {}

    record ListBackups() implements Errand {}

    /** Takes a backup from the stick, for the next start. One that needs a word from the operator is "found". */
    record Restore(String name, RestoreAs as) implements Errand {}

    record UndoRestore() implements Errand {}

    /** Succeeds if the stick holds the file that lifts a forgotten PIN. */
    record FindPinFile() implements Errand {
        public static final String NAME = "tiltbox-forget-pin";
    }

    /** Joins the league that a file on the stick names, with the key that it holds. */
    record JoinLeague() implements Errand {
        public static final String NAME = "tiltbox-league";
    }

    record LeaveLeague() implements Errand {}

    record SetClock(LocalDateTime now) implements Errand {}

    record SetZone(String zone) implements Errand {}

    record Restart() implements Errand {}

    record ShutDown() implements Errand {}
}
