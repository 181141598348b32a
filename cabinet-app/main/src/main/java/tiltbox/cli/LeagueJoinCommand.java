package tiltbox.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tiltbox.core.league.LinkState;
import tiltbox.hal.io.BadInputException;
import tiltbox.link.Credentials;
import tiltbox.link.LeagueEnrolment;
import tiltbox.link.LinkException;
import tiltbox.link.protocol.CabinetKey;
import tiltbox.printing.FileErrors;

/** The key is never an argument, which other users and the shell's history would see. */
@Command(name = "join", description = "Cabinet: join a league. It asks for the key, or reads it from standard input.")
final class LeagueJoinCommand extends LeagueSubcommand implements Callable<Integer> {
    private static final int MOST_KEY_BYTES = 4096;

    @Parameters(paramLabel = "ADDRESS", description = "The address of the league's page.")
    private String address = "";

    @Option(names = "--key-file", paramLabel = "FILE", description = "Reads the key from this file.")
    private @Nullable Path keyFile;

    @Option(names = "--plain-http", description = "Allows http to another computer, on a network that you trust.")
    private boolean plain;

    @Override
    public Integer call() throws InterruptedException {
        Credentials credentials = new Credentials(Credentials.address(address, plain), key());
        try {
            out().println(new LeagueEnrolment(folder()).join(credentials));
            return 0;
        } catch (LinkException trouble) {
            err().println("tiltbox: cannot join " + credentials.address() + ": " + trouble.getMessage());
            return trouble.state().kind() == LinkState.Kind.BARRED ? Main.BAD_INPUT : Main.FAILED;
        } catch (IOException e) {
            throw FileErrors.using(folder(), e);
        }
    }

    private CabinetKey key() {
        CabinetKey key = CabinetKey.in(typed());
        if (key == null) {
            throw new BadInputException("that is not a key, which is tiltbox- and then 40 letters and digits;"
                    + " the league's owner gets one from `tiltbox league add NAME`");
        }
        return key;
    }

    @SuppressWarnings("SystemConsoleNull") // from Java 25 it is null again without a terminal
    private String typed() {
        Console console = keyFile == null ? System.console() : null;
        if (console != null) {
            return String.valueOf(Objects.requireNonNullElse(console.readPassword("Key: "), new char[0]));
        }
        try (InputStream in = keyFile == null ? System.in : Files.newInputStream(keyFile)) {
            return new String(in.readNBytes(MOST_KEY_BYTES), UTF_8);
        } catch (IOException e) {
            // Its name is left out, in case it is the key itself.
            throw FileErrors.opening("the key's file", e);
        }
    }
}
