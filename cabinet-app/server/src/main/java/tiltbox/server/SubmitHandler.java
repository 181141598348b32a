package tiltbox.server;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.link.protocol.CabinetKey;
import tiltbox.link.protocol.LeagueApi;
import tiltbox.link.protocol.ResponseCode;
import tiltbox.server.database.LeagueDatabase;

/** Where cabinets show their keys and hand in scores. */
final class SubmitHandler {
    /** Of all the replays that are in memory at once. */
    private static final int ROOM_BYTES = 128 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(SubmitHandler.class);

    private final LeagueServer.Terms terms;
    private final LeagueDatabase books;
    private final ClaimVerifier verifier;
    private final ExecutorService threads;
    private final Map<Long, RateLimiter> allowances = new ConcurrentHashMap<>();
    private final Semaphore room = new Semaphore(ROOM_BYTES);

    SubmitHandler(LeagueServer.Terms terms, LeagueDatabase books, ExecutorService threads) {
        this.terms = terms;
        this.books = books;
        this.threads = threads;
        verifier = new ClaimVerifier(terms.games(), books, terms.clock());
    }

    HttpReply welcome(HttpExchange exchange) throws RefusedRequestException {
        return HttpReply.json(
                200, new LeagueApi.Welcome(terms.name(), admit(exchange).name()));
    }

    /** Sends its own reply, unless the request is refused before its body is asked for. */
    void submit(HttpExchange exchange) throws RefusedRequestException, IOException, InterruptedException {
        LeagueDatabase.Member cabinet = admit(exchange);
        int length = length(exchange);
        ScoreClaim claim = ScoreClaim.in(new QueryParameters(exchange.getRequestURI()));
        RateLimiter allowance = allowance(cabinet);
        allowance.open();
        try {
            if (!room.tryAcquire(length)) {
                throw new RefusedRequestException(ResponseCode.BUSY, "too many replays are coming in at once", 30);
            }
            allowance.charge(length, 0);
            try (RequestBody upload = new RequestBody(exchange.getRequestBody(), length, threads)) {
                decide(cabinet, claim, upload).send(exchange);
            } finally {
                room.release(length);
            }
        } finally {
            allowance.close();
        }
    }

    private HttpReply decide(LeagueDatabase.Member cabinet, ScoreClaim claim, RequestBody upload)
            throws InterruptedException {
        try {
            LeagueDatabase.Filing filing =
                    verifier.judge(cabinet, allowance(cabinet), claim, upload.await(terms.silence()));
            String message = switch (filing.ruling()) {
                case ACCEPTED -> "its replay earns it";
                case REPEAT -> "the league has it already";
                case REMOVED ->
                    throw new RefusedRequestException(
                            ResponseCode.REMOVED, "the league's owner has removed this entry");
                default ->
                    throw new RefusedRequestException(
                            ResponseCode.COPY, "the league already has a game with this seed or these inputs");
            };
            LOG.info("{}: {}: entry {}", cabinet.name(), filing.ruling().word(), filing.entry());
            return HttpReply.of(filing.ruling(), message, filing.entry());
        } catch (RefusedRequestException refusal) {
            LOG.info("{}: {}: {}", cabinet.name(), refusal.ruling().word(), refusal.getMessage());
            return refusal.reply();
        }
    }

    private LeagueDatabase.Member admit(HttpExchange exchange) throws RefusedRequestException {
        CabinetKey key = CabinetKey.in(
                Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), ""));
        if (key == null) {
            throw new RefusedRequestException(
                    ResponseCode.WRONG_KEY, "send the cabinet's key in the header Authorization: Bearer KEY");
        }
        LeagueDatabase.Member cabinet = books.holder(key);
        if (cabinet == null) {
            throw new RefusedRequestException(
                    ResponseCode.WRONG_KEY, "this key is not the league's, or has been revoked");
        }
        allowance(cabinet).admit();
        return cabinet;
    }

    private RateLimiter allowance(LeagueDatabase.Member cabinet) {
        return allowances.computeIfAbsent(cabinet.id(), _ -> new RateLimiter(terms.clock()));
    }

    private static int length(HttpExchange exchange) throws RefusedRequestException {
        String stated = exchange.getRequestHeaders().getFirst("Content-Length");
        if (stated == null) {
            throw new RefusedRequestException(
                    ResponseCode.NO_LENGTH, "send the replay as the body, with a Content-Length");
        }
        long length = Long.parseLong(stated);
        if (length > LeagueApi.MOST_REPLAY_BYTES) {
            throw new RefusedRequestException(
                    ResponseCode.TOO_LARGE,
                    "the replay has " + length + " bytes, and the limit is " + LeagueApi.MOST_REPLAY_BYTES);
        }
        return (int) length;
    }
}
