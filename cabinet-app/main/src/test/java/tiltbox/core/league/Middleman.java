package tiltbox.core.league;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Stands where a proxy would, in front of a test's league, and spoils what it is told to. */
final class Middleman implements AutoCloseable {
    /** Returns what the cabinet gets in place of the league's answer, or null to cut the connection. */
    interface Meddling {
        TestLeague.Answer instead(String path, Supplier<TestLeague.Answer> league) throws InterruptedException;
    }

    static final Meddling HONEST = (_, league) -> league.get();

    volatile Meddling meddling = HONEST;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final TestLeague league;
    private final HttpServer http;

    Middleman(TestLeague league) throws IOException {
        this.league = league;
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/arcade/", this::pass);
        http.setExecutor(threads);
        http.start();
    }

    static TestLeague.Answer saying(int status, String body) {
        return new TestLeague.Answer(status, body, null);
    }

    String address() {
        return "http://127.0.0.1:" + http.getAddress().getPort() + "/arcade";
    }

    private void pass(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().toString().substring("/arcade/".length());
            HttpRequest.Builder onward = league.request(path)
                    .method(
                            exchange.getRequestMethod(),
                            HttpRequest.BodyPublishers.ofByteArray(
                                    exchange.getRequestBody().readAllBytes()));
            exchange.getRequestHeaders()
                    .getOrDefault("Authorization", List.of())
                    .forEach(key -> onward.header("Authorization", key));
            TestLeague.Answer answer = meddling.instead(path, () -> league.send(onward));
            if (answer != null) {
                exchange.getResponseHeaders().set("Location", address() + "/elsewhere");
                exchange.sendResponseHeaders(answer.status(), 0);
                exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }
}
