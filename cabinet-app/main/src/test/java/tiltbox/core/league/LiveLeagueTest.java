package tiltbox.core.league;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.kit.Commands.tiltbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.core.books.Posting;
import tiltbox.core.books.Write;
import tiltbox.core.scores.HighScore;
import tiltbox.core.scores.ScoreVerdict;
import tiltbox.core.scores.ScoreWrite;
import tiltbox.games.Score;
import tiltbox.games.ScoreKind;
import tiltbox.games.replay.Toy;
import tiltbox.hal.io.Notice;
import tiltbox.kit.Commands;
import tiltbox.link.Credentials;
import tiltbox.link.LeagueEnrolment;
import tiltbox.link.LeagueLink;
import tiltbox.runtime.VirtualCabinet;
import tiltbox.store.Outbox;
import tiltbox.store.Store;

/** The store and the sender on their real threads. */
@Timeout(180)
class LiveLeagueTest {
    @Test
    void aCabinetKilledInMidSendDeliversEachScoreOnceAndLeavesItsKeyNowhere(@TempDir Path folder) throws Exception {
        Path books = folder.resolve("pier");
        try (TestLeague league = new TestLeague(folder.resolve("league"));
                Middleman proxy = new Middleman(league)) {
            String key = league.add("Pier");
            try (Venue pier = new Venue(books, 1)) {
                pier.join(proxy.address(), key);
                pier.race(8).sign(0).race(10).sign(1);
            }
            CountDownLatch stored = new CountDownLatch(1);
            proxy.meddling = (path, real) -> {
                TestLeague.Answer answer = real.get();
                if (path.contains("entries")) {
                    stored.countDown();
                    new CountDownLatch(1).await();
                }
                return answer;
            };

            Process killed = run(folder, books, "first");
            try {
                stored.await();
            } finally {
                killed.destroyForcibly().waitFor();
            }
            assertThat(league.board("game=sprint")).containsExactly("1 A Pier");
            assertThat(new Outbox(books).membership().waiting()).isEqualTo(2);

            proxy.meddling = Middleman.HONEST;
            Process again = run(folder, books, "second");
            try {
                assertThat(again.inputReader().lines().anyMatch(line -> line.contains("\"online\"")))
                        .isTrue();
            } finally {
                again.toHandle().destroy();
                again.waitFor();
            }

            assertThat(league.board("game=sprint")).containsExactly("1 B Pier", "2 A Pier");
            assertThat(new Outbox(books).membership())
                    .extracting("waiting", "accepted")
                    .containsExactly(0L, 2L);
            assertThat(tiltbox("play", folder.resolve("second.trace")).out()).contains("league-boards", "\"online\"");

            tiltbox("books", "backup", folder.resolve("backup.db"), "--data", books);
            Files.writeString(
                    folder.resolve("settings.txt"),
                    tiltbox("settings", "--data", books).out());
            Files.writeString(
                    folder.resolve("status.txt"),
                    tiltbox("league", "status", "--data", books).out());
            TestLeague.assertKeyIsNowhere(folder, key, "league.key");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(books.resolve("league.key"))))
                    .isEqualTo("rw-------");
        }
    }

    /** The usual round is a minute away, and an unsigned score waits ten, so neither can be what sends these. */
    @Test
    @Timeout(50)
    void aScoreGoesOnceItIsSignedAndOneThatAPowerCutLeftUnsignedGoesAtPowerOn(@TempDir Path folder) throws Exception {
        Path books = folder.resolve("pier");
        Score tie = Score.of(500);
        List<HighScore> players = LongStream.of(1, 2)
                .mapToObj(id -> new HighScore(id, "toy", 1, tie, "", "2030-01-01T12:00:00", HighScore.Status.PENDING))
                .toList();
        BlockingQueue<String> sent = new LinkedBlockingQueue<>();
        BlockingQueue<Notice> heard = new LinkedBlockingQueue<>();
        try (TestLeague league = new TestLeague(folder.resolve("league"));
                Middleman proxy = new Middleman(league)) {
            new LeagueEnrolment(books).join(Credentials.in(proxy.address() + " " + league.add("Pier")));
            proxy.meddling = (path, real) -> path.contains("entries") && sent.add(path)
                    ? Middleman.saying(201, "{\"result\":\"accepted\",\"message\":\"\",\"entry\":1}")
                    : real.get();

            try (LeagueLink link = new LeagueLink(books, List.of());
                    Store store = Store.threaded(books, VirtualCabinet.DATE, heard::add)) {
                await(link, heard, LinkState.class);
                post(store, 1, new ScoreWrite.Enter(players, ScoreKind.POINTS, Toy.POINTS.earning(tie, tie)));
                post(store, 2, new ScoreVerdict(1, ""));
                post(store, 3, new ScoreWrite.Sign(2, "TWO"));
                ScoreDelivery delivery = await(link, heard, ScoreDelivery.class);
                assertThat(sent.take()).endsWith("initials=TWO&score=500&player=2");
                post(store, 4, delivery);
            }
            assertThat(sent).isEmpty();

            try (LeagueLink link = new LeagueLink(books, List.of());
                    Store _ = Store.threaded(books, VirtualCabinet.DATE, heard::add)) {
                await(link, heard, ScoreDelivery.class);
                assertThat(sent.take()).endsWith("initials=&score=500&player=1");
            }
        }
    }

    private static void post(Store store, long number, Write write) {
        store.post(new Posting(number, VirtualCabinet.DATE, List.of(write)));
    }

    /** Plays the machine's part until the link says something of this kind. */
    private static <T> T await(LeagueLink link, BlockingQueue<Notice> fromStore, Class<T> kind)
            throws InterruptedException {
        Notice said = null;
        while (!kind.isInstance(said)) {
            if (fromStore.poll(5, TimeUnit.MILLISECONDS) instanceof LeagueMembership membership) {
                link.follow(membership);
            }
            said = link.poll();
        }
        return kind.cast(said);
    }

    private static Process run(Path folder, Path books, String name) throws IOException {
        ProcessBuilder process = Commands.process("run", "--data", books, "--record", folder.resolve(name + ".trace"))
                .redirectError(folder.resolve(name + ".log").toFile());
        process.environment().put("TILTBOX_LOG", "trace");
        return process.start();
    }
}
