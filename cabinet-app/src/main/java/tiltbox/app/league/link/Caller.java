package tiltbox.app.league.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import tiltbox.app.games.MendedRule;
import tiltbox.app.games.Profile;
import tiltbox.app.league.LeagueNews;
import tiltbox.app.league.LinkState;
import tiltbox.app.league.api.Api;
import tiltbox.app.league.api.Ruling;
import tiltbox.app.league.api.Wording;

/** Speaks to one league, and trusts nothing that comes back. Every call ends within its time, whatever the other end does. */
final class Caller implements AutoCloseable {
    /** Ten times the four fullest boards. */
    private static final int MOST_ANSWER_BYTES = 256 << 10;

    private static final Duration BRIEF = Duration.ofSeconds(20);

    /** The league's own limits on an upload and on its wait to be run, and a little more. */
    private static final Duration LONG = Duration.ofSeconds(200);

    private record Answer(int status, String body, Duration pause) {}

    /**
     * What came of a submission.
     *
     * @param settled false if this one score should be tried again much later, while others go on
     * @param refusal empty if the league has the score
     */
    record Fate(boolean settled, String refusal) {}

    /** It follows no redirect, which could lead the key elsewhere. */
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(BRIEF)
            .build();

    /** Gives the names of the league and of the cabinet that has this key. */
    Api.Welcome greet(Pass pass) throws LinkTrouble, InterruptedException {
        Api.Welcome welcome = get(pass, signed(pass, Api.CABINET), Api.Welcome.class);
        if (!Wording.isName(welcome.league()) || !Wording.isName(welcome.cabinet())) {
            throw LinkTrouble.offline("the league sent a name that cannot be shown");
        }
        return welcome;
    }

    LeagueNews boards(Pass pass, List<Profile> games) throws LinkTrouble, InterruptedException {
        return Vetting.of(
                get(pass, HttpRequest.newBuilder(pass.address().resolve(Api.BOARDS)), Api.Listing.class), games);
    }

    /** Only the league's own receipt settles a score: a proxy or a hotel's login page can send any status. */
    Fate submit(Pass pass, String initials, long score, int player, byte[] replay)
            throws LinkTrouble, InterruptedException {
        String query = "?initials=" + initials + "&score=" + score + "&player=" + player;
        Answer answer = call(
                pass,
                signed(pass, Api.ENTRIES + query)
                        .header("Content-Type", "application/octet-stream")
                        .POST(HttpRequest.BodyPublishers.ofByteArray(replay)),
                LONG);
        Api.Receipt receipt = Api.read(answer.body(), Api.Receipt.class);
        Ruling ruling = receipt == null ? null : Ruling.of(receipt.result());
        if (receipt != null && ruling != null && ruling.status() == answer.status()) {
            if (ruling == Ruling.ACCEPTED || ruling == Ruling.REPEAT) {
                return new Fate(true, "");
            } else if (ruling.settles() || ruling == Ruling.UNKNOWN_RULES) {
                // A league of release 0.1.0 takes a mended rule for an unknown adjustment. It too may yet be upgraded.
                boolean tooNew = String.valueOf(receipt.message()).contains("unknown setting '" + MendedRule.PREFIX);
                return new Fate(ruling.settles() && !tooNew, Wording.message(ruling.word() + ": " + receipt.message()));
            }
        }
        if (answer.status() == Ruling.TOO_LARGE.status() || answer.status() == Ruling.NOT_EARNED.status()) {
            return new Fate(false, "the league or its proxy answers with status " + answer.status());
        }
        throw trouble(answer);
    }

    private <T extends Record> T get(Pass pass, HttpRequest.Builder request, Class<T> shape)
            throws LinkTrouble, InterruptedException {
        Answer answer = call(pass, request, BRIEF);
        T read = answer.status() == 200 ? Api.read(answer.body(), shape) : null;
        if (read == null) {
            throw trouble(answer);
        }
        return read;
    }

    private static LinkTrouble trouble(Answer answer) {
        Api.Receipt receipt = Api.read(answer.body(), Api.Receipt.class);
        if (receipt == null) {
            return LinkTrouble.offline("what answers there is not a league (status " + answer.status() + ")");
        } else if (Ruling.of(receipt.result()) == Ruling.WRONG_KEY) {
            return LinkTrouble.barred("the key is wrong or has been revoked");
        }
        return new LinkTrouble(
                LinkState.Kind.OFFLINE, Wording.message("the league says: " + receipt.message()), answer.pause());
    }

    private static HttpRequest.Builder signed(Pass pass, String path) {
        return HttpRequest.newBuilder(pass.address().resolve(path))
                .header("Authorization", "Bearer " + pass.key().secret());
    }

    /** The client's own timeout ends with the headers, and would let a body drip for ever. */
    private Answer call(Pass pass, HttpRequest.Builder request, Duration patience)
            throws LinkTrouble, InterruptedException {
        CompletableFuture<HttpResponse<String>> calling = http.sendAsync(
                request.header("User-Agent", "Tiltbox").build(),
                HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofString(UTF_8), MOST_ANSWER_BYTES));
        try {
            HttpResponse<String> response = calling.get(patience.toSeconds(), TimeUnit.SECONDS);
            long seconds = response.headers()
                    .firstValue("Retry-After")
                    .filter(text -> text.matches("\\d{1,3}"))
                    .map(Long::parseLong)
                    .orElse(0L);
            return new Answer(
                    response.statusCode(), pass.key().struckFrom(response.body()), Duration.ofSeconds(seconds));
        } catch (ExecutionException | TimeoutException failure) {
            throw LinkTrouble.of(failure);
        } finally {
            calling.cancel(true);
        }
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
