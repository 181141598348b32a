package tiltbox.link;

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
import tiltbox.core.league.LeagueBoards;
import tiltbox.core.league.LinkState;
import tiltbox.games.GameProfile;
import tiltbox.games.MendedRule;
import tiltbox.hal.text.Text;
import tiltbox.link.protocol.LeagueApi;
import tiltbox.link.protocol.PrintableText;
import tiltbox.link.protocol.ResponseCode;

/** Speaks to one league, and trusts nothing that comes back. Every call ends within its time, whatever the other end does. */
final class LeagueClient implements AutoCloseable {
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
    record Fate(boolean settled, Text refusal) {}

    /** It follows no redirect, which could lead the key elsewhere. */
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(BRIEF)
            .build();

    /** Gives the names of the league and of the cabinet that has this key. */
    LeagueApi.Welcome greet(Credentials credentials) throws LinkException, InterruptedException {
        LeagueApi.Welcome welcome = get(credentials, signed(credentials, LeagueApi.CABINET), LeagueApi.Welcome.class);
        if (!PrintableText.isName(welcome.league()) || !PrintableText.isName(welcome.cabinet())) {
            throw LinkException.offline(Text.of("link.bad_name"));
        }
        return welcome;
    }

    LeagueBoards boards(Credentials credentials, List<GameProfile> games) throws LinkException, InterruptedException {
        return ReplyValidator.of(
                get(
                        credentials,
                        HttpRequest.newBuilder(credentials.address().resolve(LeagueApi.BOARDS)),
                        LeagueApi.Listing.class),
                games);
    }

    /** Only the league's own receipt settles a score: a proxy or a hotel's login page can send any status. */
    Fate submit(Credentials credentials, String initials, long score, int player, byte[] replay)
            throws LinkException, InterruptedException {
        String query = "?initials=" + initials + "&score=" + score + "&player=" + player;
        Answer answer = call(
                credentials,
                signed(credentials, LeagueApi.ENTRIES + query)
                        .header("Content-Type", "application/octet-stream")
                        .POST(HttpRequest.BodyPublishers.ofByteArray(replay)),
                LONG);
        LeagueApi.Receipt receipt = LeagueApi.read(answer.body(), LeagueApi.Receipt.class);
        ResponseCode ruling = receipt == null ? null : ResponseCode.of(receipt.result());
        if (receipt != null && ruling != null && ruling.status() == answer.status()) {
            if (ruling == ResponseCode.ACCEPTED || ruling == ResponseCode.REPEAT) {
                return new Fate(true, Text.NONE);
            } else if (ruling.settles() || ruling == ResponseCode.UNKNOWN_RULES) {
                // A league of release 0.1.0 takes a mended rule for an unknown adjustment. It too may yet be upgraded.
                boolean tooNew = String.valueOf(receipt.message()).contains("unknown setting '" + MendedRule.PREFIX);
                return new Fate(
                        ruling.settles() && !tooNew,
                        Text.plain(PrintableText.message(ruling.word() + ": " + receipt.message())));
            }
        }
        if (answer.status() == ResponseCode.TOO_LARGE.status() || answer.status() == ResponseCode.NOT_EARNED.status()) {
            return new Fate(false, Text.of("link.status", answer.status()));
        }
        throw trouble(answer);
    }

    private <T extends Record> T get(Credentials credentials, HttpRequest.Builder request, Class<T> shape)
            throws LinkException, InterruptedException {
        Answer answer = call(credentials, request, BRIEF);
        T read = answer.status() == 200 ? LeagueApi.read(answer.body(), shape) : null;
        if (read == null) {
            throw trouble(answer);
        }
        return read;
    }

    private static LinkException trouble(Answer answer) {
        LeagueApi.Receipt receipt = LeagueApi.read(answer.body(), LeagueApi.Receipt.class);
        if (receipt == null) {
            return LinkException.offline(Text.of("link.not_a_league", answer.status()));
        } else if (ResponseCode.of(receipt.result()) == ResponseCode.WRONG_KEY) {
            return LinkException.barred(Text.of("link.wrong_key"));
        }
        Text says = Text.of("link.says", String.valueOf(receipt.message()));
        // One that had to be cut or cleaned is shown as that left it.
        Text printable = Text.plain(PrintableText.message(says.toString()));
        return new LinkException(LinkState.Kind.OFFLINE, says.equals(printable) ? says : printable, answer.pause());
    }

    private static HttpRequest.Builder signed(Credentials credentials, String path) {
        return HttpRequest.newBuilder(credentials.address().resolve(path))
                .header("Authorization", "Bearer " + credentials.key().secret());
    }

    /** The client's own timeout ends with the headers, and would let a body drip for ever. */
    private Answer call(Credentials credentials, HttpRequest.Builder request, Duration patience)
            throws LinkException, InterruptedException {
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
                    response.statusCode(), credentials.key().struckFrom(response.body()), Duration.ofSeconds(seconds));
        } catch (ExecutionException | TimeoutException failure) {
            throw LinkException.of(failure);
        } finally {
            calling.cancel(true);
        }
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
