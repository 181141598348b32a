package tiltbox.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tiltbox.hal.cctalk.CcTalkPort;
import tiltbox.hal.cctalk.SimulatedAcceptor;
import tiltbox.hal.cctalk.SimulatedAdapter;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.printing.FileErrors;

@Command(name = "cctalk", description = "Tools for ccTalk coin acceptors.", subcommands = CcTalkCommand.Simulate.class)
final class CcTalkCommand {
    private CcTalkCommand() {}

    @Command(
            name = "simulate",
            description = {"Be a coin acceptor on a pseudo-terminal until standard input ends.", Simulate.HELP})
    static final class Simulate extends Subcommand implements Runnable {
        static final String HELP =
                "Type a coin's position to drop it, or: error CODE, fault CODE, restart, unplug, plug.";

        private static final Pattern LINE = Pattern.compile("([a-z]*)\\s*(\\d{0,3})");

        @Parameters(
                paramLabel = "LINK",
                description = "The name to make for it; give this as the port in cabinet.toml.")
        private Path link = Path.of("");

        @Option(
                names = "--coins",
                split = ",",
                paramLabel = "ID",
                defaultValue = "US025A,US100A,US010A,US005A",
                description = "Its coins by position (default: ${DEFAULT-VALUE}).")
        private List<String> coins = new ArrayList<>();

        @Option(names = "--serial", paramLabel = "N", description = "Its serial number (default: ${DEFAULT-VALUE}).")
        private int serial = 1;

        @Option(names = "--no-echo", description = "The host does not hear its own bytes.")
        private boolean noEcho;

        @Option(names = "--crc", description = "Frames end in a CRC.")
        private boolean crc;

        @Option(names = "--without", split = ",", paramLabel = "HEADER", description = "Commands that it lacks.")
        private Set<Integer> without = new HashSet<>();

        private final PowerOnClock clock = new PowerOnClock();
        private @Nullable SimulatedAdapter adapter;

        @Override
        public void run() {
            var port = new CcTalkPort(link.toString(), CcTalkPort.standard("").address(), !noEcho, crc);
            var acceptor = new SimulatedAcceptor(port, serial, coins).without(without);
            try {
                plug(acceptor);
                // A link left behind could come to name somebody's terminal.
                link.toFile().deleteOnExit();
                err().println("A coin acceptor with " + String.join(", ", coins) + " is at " + link + ".\n" + HELP);
                var typed = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
                for (String line = typed.readLine(); line != null; line = typed.readLine()) {
                    if (!line.isBlank() && !obey(acceptor, line.strip().toLowerCase(Locale.ROOT))) {
                        err().println("'" + line.strip() + "' is not understood. " + HELP);
                    }
                }
                unplug();
            } catch (IOException failure) {
                throw FileErrors.opening(link, failure);
            }
        }

        private boolean obey(SimulatedAcceptor acceptor, String line) throws IOException {
            Matcher parts = LINE.matcher(line);
            if (!parts.matches()) {
                return false;
            }
            int number = parts.group(2).isEmpty() ? -1 : Integer.parseInt(parts.group(2));
            boolean isCode = number >= 0 && number <= 255;
            switch (parts.group(1)) {
                case String word
                when word.isEmpty() && number >= 1 && number <= 16 ->
                    out().println(acceptor.insert(number, millis()) ? "accepted" : "returned");
                case String word when word.equals("error") && isCode -> acceptor.error(number);
                case String word when word.equals("fault") && isCode -> acceptor.selfCheck(number);
                case "restart" -> acceptor.restart();
                case "unplug" -> unplug();
                case "plug" -> plug(acceptor);
                default -> {
                    return false;
                }
            }
            return true;
        }

        private void plug(SimulatedAcceptor acceptor) throws IOException {
            unplug();
            adapter = new SimulatedAdapter(acceptor, link, this::millis);
        }

        private void unplug() throws IOException {
            if (adapter != null) {
                adapter.close();
                adapter = null;
            }
        }

        private long millis() {
            return clock.micros() / 1000;
        }
    }
}
