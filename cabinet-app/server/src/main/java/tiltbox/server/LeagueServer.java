package tiltbox.server;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.games.Game;
import tiltbox.games.ScoreKind;
import tiltbox.link.protocol.LeagueApi;
import tiltbox.link.protocol.ResponseCode;
import tiltbox.server.database.LeagueDatabase;

/** Listens, and sends each request where it belongs. Each has a thread, so a slow one holds up no other. */
public final class LeagueServer implements AutoCloseable {
    public static final Duration SILENCE = Duration.ofSeconds(10);

    private static final int MOST_CONNECTIONS = 1000;
    private static final int PARTING_SECONDS = 5;
    private static final Logger LOG = LoggerFactory.getLogger(LeagueServer.class);

    /**
     * What kind of league it is.
     *
     * @param figures writes a score as players read it
     * @param clock its zone decides when a month ends
     * @param silence for how long a body may stop coming
     */
    public record Terms(
            String name,
            List<Game<?>> games,
            BiFunction<ScoreKind, Long, String> figures,
            Clock clock,
            Duration silence) {}

    // The JDK's server takes its limits only so, and reads them once.
    static {
        Map.of(
                        "jdk.httpserver.maxConnections",
                        MOST_CONNECTIONS,
                        "sun.net.httpserver.maxReqHeaderSize",
                        16 << 10,
                        "sun.net.httpserver.maxReqTime",
                        SILENCE.toSeconds() * (RequestBody.SILENCES + 1),
                        "sun.net.httpserver.maxRspTime",
                        120,
                        // A client that is refused while it is still sending would otherwise see a reset, not why.
                        "sun.net.httpserver.drainAmount",
                        4 * LeagueApi.MOST_REPLAY_BYTES,
                        "sun.net.httpserver.nodelay",
                        true)
                .forEach((name, value) -> System.setProperty(name, value.toString()));
    }

    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("league-", 1).daemon().factory());
    private final Map<String, HttpReply> files = Map.of(
            "style.css", HttpReply.resource("/league/style.css", "text/css; charset=utf-8"),
            "icon.svg", HttpReply.resource("/league/icon.svg", "image/svg+xml"),
            "play.ttf", HttpReply.resource("/fonts/Play-Bold.ttf", "font/ttf"));
    private final BoardsHandler boardsHandler;
    private final SubmitHandler submissions;
    private final HttpServer http;

    /** It is serving when this returns. Port 0 takes any that is free. */
    public LeagueServer(InetSocketAddress where, Terms terms, LeagueDatabase books) throws IOException {
        boardsHandler = new BoardsHandler(terms, books);
        submissions = new SubmitHandler(terms, books, threads);
        http = HttpServer.create(where, MOST_CONNECTIONS, "/", this::handle);
        http.setExecutor(threads);
        http.start();
    }

    public int port() {
        return http.getAddress().getPort();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try {
            route(exchange);
        } catch (RefusedRequestException refusal) {
            refusal.reply().send(exchange);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } catch (UncheckedIOException failure) {
            LOG.error("{}", failure.getMessage());
            HttpReply.of(ResponseCode.BUSY, "the league cannot use its disk just now", 0)
                    .send(exchange);
        } catch (RuntimeException bug) {
            LOG.error("A request met a bug; please report it", bug);
            HttpReply.of(ResponseCode.FAILED, "the league met a bug, which is in its log", 0)
                    .send(exchange);
        }
        // Closing the exchange itself after a broken body would leave the connection counted as open.
        exchange.getResponseBody().close();
    }

    private void route(HttpExchange exchange) throws RefusedRequestException, IOException, InterruptedException {
        String path = exchange.getRequestURI().getPath().substring(1);
        String method = exchange.getRequestMethod();
        boolean posts = path.equals(LeagueApi.ENTRIES);
        if (posts ? !method.equals("POST") : !method.equals("GET") && !method.equals("HEAD")) {
            String allowed = posts ? "POST" : "GET, HEAD";
            exchange.getResponseHeaders().set("Allow", allowed);
            throw new RefusedRequestException(ResponseCode.WRONG_METHOD, "this path takes only " + allowed);
        }
        switch (path) {
            case "" ->
                boardsHandler
                        .page(new QueryParameters(exchange.getRequestURI()))
                        .send(exchange);
            case LeagueApi.BOARDS ->
                boardsHandler
                        .json(new QueryParameters(exchange.getRequestURI()))
                        .send(exchange);
            case LeagueApi.CABINET -> submissions.welcome(exchange).send(exchange);
            case LeagueApi.ENTRIES -> submissions.submit(exchange);
            default -> {
                HttpReply file = files.get(path);
                if (file == null) {
                    throw new RefusedRequestException(
                            ResponseCode.NOT_FOUND, "there is no such path; the boards are at /" + LeagueApi.BOARDS);
                }
                file.send(exchange);
            }
        }
    }

    /** Lets the requests in hand finish, for a few seconds. */
    @Override
    public void close() {
        http.stop(PARTING_SECONDS);
        threads.shutdownNow();
    }
}
