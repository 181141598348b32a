package tiltbox.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.ZoneId;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tiltbox.games.Score;
import tiltbox.hal.io.BadInputException;
import tiltbox.link.protocol.PrintableText;
import tiltbox.printing.FileErrors;
import tiltbox.printing.ScoreSheet;
import tiltbox.runtime.GameCatalogue;
import tiltbox.runtime.StopSignals;
import tiltbox.server.LeagueServer;
import tiltbox.server.database.LeagueDatabase;

@Command(name = "serve", description = "Owner: run the league, and print its address.")
final class LeagueServeCommand extends LeagueSubcommand implements Callable<Integer> {
    private static final long LOOK_MILLIS = 250;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description = "The address to listen on; 0.0.0.0 is every one (default: ${DEFAULT-VALUE}).")
    private String listen = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "0 takes any that is free (default: ${DEFAULT-VALUE}).")
    private int port = 8640;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "What players see it called (default: ${DEFAULT-VALUE}).")
    private String name = "Tiltbox League";

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > 65_535) {
            throw new BadInputException("--port must be from 0 to 65535, not " + port);
        }
        InetSocketAddress where = new InetSocketAddress(listen.strip(), port);
        if (where.isUnresolved()) {
            throw new BadInputException("--listen takes one of this computer's addresses, not '" + listen + "'");
        }
        LeagueServer.Terms terms = new LeagueServer.Terms(
                PrintableText.name(name),
                GameCatalogue.standard().games(),
                (scoring, score) -> ScoreSheet.written(scoring, Score.of(score)),
                Clock.system(ZoneId.systemDefault()),
                LeagueServer.SILENCE);
        try (StopSignals termination = new StopSignals();
                LeagueDatabase books = new LeagueDatabase(folder());
                LeagueServer server = new LeagueServer(where, terms, books)) {
            if (!where.getAddress().isLoopbackAddress()) {
                err().println("tiltbox: this is plain HTTP, so anyone on the network can read the cabinets' keys");
            }
            String host = where.getAddress().getHostAddress();
            out().println("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + server.port() + "/");
            while (!termination.asked()) {
                Thread.sleep(LOOK_MILLIS);
            }
        } catch (IOException e) {
            throw FileErrors.using("cannot listen on " + listen + ", port " + port, e);
        }
        return 0;
    }
}
