package tiltbox.server;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import tiltbox.link.protocol.LeagueApi;
import tiltbox.link.protocol.ResponseCode;

/** An answer that is ready to send. Every one carries the same strict headers. */
@SuppressWarnings("ArrayRecordComponent") // sent whole, and never compared
record HttpReply(int status, Map<String, String> headers, byte[] body) {
    private static final Map<String, String> STRICT = Map.of(
            "Content-Security-Policy",
                    "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; base-uri 'none';"
                            + " form-action 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "no-referrer",
            "Cache-Control", "no-store");

    static HttpReply of(int status, String type, byte[] body) {
        return new HttpReply(status, STRICT, body).with("Content-Type", type);
    }

    static HttpReply json(int status, Record answer) {
        return of(status, "application/json", LeagueApi.write(answer));
    }

    static HttpReply of(ResponseCode ruling, String message, long entry) {
        return json(ruling.status(), new LeagueApi.Receipt(ruling.word(), message, entry));
    }

    /** One of the page's own files. */
    static HttpReply resource(String name, String type) {
        try (InputStream in = Objects.requireNonNull(HttpReply.class.getResourceAsStream(name))) {
            return of(200, type, in.readAllBytes()).with("Cache-Control", "max-age=86400");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    HttpReply with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new HttpReply(status, more, body);
    }

    /** The client has it when this returns, even if it is still sending. */
    void send(HttpExchange exchange) throws IOException {
        headers.forEach(exchange.getResponseHeaders()::set);
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
            exchange.getResponseBody().flush();
        }
    }
}
