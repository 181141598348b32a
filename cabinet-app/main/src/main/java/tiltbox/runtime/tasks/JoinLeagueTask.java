package tiltbox.runtime.tasks;

import java.io.IOException;
import java.nio.file.Path;
import tiltbox.hal.io.BadInputException;
import tiltbox.link.Credentials;
import tiltbox.link.LeagueEnrolment;
import tiltbox.link.LinkException;

/** Joins a league for the menu. The key goes from the stick to its own file, and the machine never sees it. */
final class JoinLeagueTask {
    private JoinLeagueTask() {}

    /** From the text of the stick's file. */
    static String join(Path data, String text) throws IOException {
        try {
            return new LeagueEnrolment(data).join(Credentials.in(text)) + " Delete the file from the stick.";
        } catch (LinkException | BadInputException trouble) {
            throw new IOException("Cannot join: " + trouble.getMessage(), trouble);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new IOException("The cabinet is stopping", stopping);
        }
    }
}
