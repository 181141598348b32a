package tiltbox.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import tiltbox.link.LeagueEnrolment;
import tiltbox.printing.FileErrors;

@Command(name = "leave", description = "Cabinet: leave its league, forget the key and send no more.")
final class LeagueLeaveCommand extends LeagueSubcommand implements Runnable {
    @Override
    public void run() {
        try {
            new LeagueEnrolment(folder()).leave();
        } catch (IOException e) {
            throw FileErrors.using(folder(), e);
        }
    }
}
