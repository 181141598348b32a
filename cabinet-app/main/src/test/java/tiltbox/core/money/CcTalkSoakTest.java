package tiltbox.core.money;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.hal.cctalk.AcceptorPoller;
import tiltbox.hal.cctalk.CcTalkPort;
import tiltbox.hal.cctalk.SimulatedAcceptor;

/**
 * Coins through the real driver, till and books, over a link that drops, corrupts, delays, resets and unplugs, with the
 * program restarted too. The ledger is then read back line by line against what fell into the cash box.
 */
class CcTalkSoakTest {
    private static final int COINS = Integer.getInteger("cctalk.coins", 1000);
    private static final List<String> IDS = List.of("US005A", "US010A", "US025A", "US100A");
    private static final List<Integer> VALUES = List.of(5, 10, 25, 100);

    private static final String POSTINGS =
            "SELECT at, kind, note, group_concat(cash ORDER BY seq) FROM ledger GROUP BY at, kind, note ORDER BY min(seq)";

    /** An event in the acceptor; its value is 0 unless a coin fell into the box. */
    private record Happened(long millis, int counter, int value) {}

    private final Random random = new Random(Long.getLong("cctalk.seed", 1));
    private final CcTalkPort port = CcTalkPort.standard("test");
    private final BadLink link = new BadLink(new SimulatedAcceptor(port, 4711, IDS), random);
    private final List<Happened> history = new ArrayList<>();
    private int counter;
    private int coins;
    private long nextMillis = 3000;
    private int resets;
    private int unplugs;
    private int restarts;

    @TempDir
    Path folder;

    @Test
    void noCoinIsCountedTwiceAndEachIsCreditedOrInAnAuditedGap() throws SQLException {
        link.badness = 0.005;
        link.meanwhile = this::happenings;
        while (coins < COINS) {
            runProgram(random.nextInt(100, 3000));
            link.pass(random.nextInt(3000));
            restarts++;
        }
        link.meanwhile = () -> {};
        link.badness = 0;
        link.unpluggedUntil = 0;
        runProgram(20);
        reconcile();
    }

    /** The readings of its last turns never reach the books, as after a kill. */
    private void runProgram(int turns) {
        try (Counter cabinet = new Counter(folder)) {
            int doomed = turns - random.nextInt(4);
            int[] turn = {0};
            AcceptorPoller poller = new AcceptorPoller(link, port, () -> link.millis, notice -> {
                if (turn[0] < doomed) {
                    cabinet.date = Counter.DATE.plusSeconds(link.millis);
                    cabinet.notice(notice);
                }
            });
            for (; turn[0] < turns; turn[0]++) {
                poller.turn(true, "US");
                link.pass(AcceptorPoller.TURN_MILLIS / 2);
            }
        }
    }

    private void happenings() {
        if (link.millis < nextMillis) {
            return;
        }
        nextMillis = link.millis + (random.nextInt(4) == 0 ? 60 : random.nextInt(60, 700));
        int dice = random.nextInt(1000);
        if (dice < 4) {
            link.acceptor.restart();
            counter = 0;
            resets++;
        } else if (dice < 12) {
            link.unpluggedUntil = link.millis + random.nextInt(100, 4000);
            unplugs++;
        } else if (dice < 50) {
            link.acceptor.error(random.nextInt(1, 41));
            happened(0);
        } else {
            // Mostly one coin, as in a real box: a run of equal events is the hardest to match.
            int position = random.nextInt(10) < 7 ? 3 : random.nextInt(1, 5);
            happened(link.acceptor.insert(position, link.millis) ? VALUES.get(position - 1) : 0);
        }
    }

    private void happened(int value) {
        counter = counter % 255 + 1;
        history.add(new Happened(link.millis, counter, value));
        coins += value > 0 ? 1 : 0;
    }

    /**
     * A line's date is the link's millisecond and its note has the counter, which together name the very coin. Each
     * must come after the one before, and coins may be passed over only where a gap was written after they fell.
     */
    private void reconcile() throws SQLException {
        int next = 0;
        int seen = 0;
        int credited = 0;
        int gaps = 0;
        long gapMillis = -1;
        try (Connection books = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("books.db"));
                Statement statement = books.createStatement();
                ResultSet row = statement.executeQuery(POSTINGS)) {
            while (row.next()) {
                long millis = Duration.between(Counter.DATE, LocalDateTime.parse(row.getString(1)))
                        .toSeconds();
                if (row.getString(2).equals("gap")) {
                    gapMillis = millis;
                    gaps++;
                    continue;
                }
                while (seen < history.size() && history.get(seen).millis() <= millis) {
                    seen++;
                }
                int newest = seen - 1;
                while (!row.getString(3)
                        .contains(" counter " + history.get(newest).counter() + " ")) {
                    newest--;
                }
                int index = newest + 1;
                for (String value : List.of(row.getString(4).split(",")).reversed()) {
                    do {
                        index--;
                    } while (history.get(index).value() == 0);
                    assertThat(index).as("counted twice").isGreaterThanOrEqualTo(next);
                    assertThat(history.get(index).value()).isEqualTo(Integer.parseInt(value));
                    credited++;
                }
                requireCovered(history.subList(next, index), gapMillis);
                next = newest + 1;
            }
        }
        requireCovered(history.subList(next, history.size()), gapMillis);
        System.out.printf(
                "%d coins: %d credited, %d in %d gaps; %d damaged or late frames, %d resets, %d unplugs, %d restarts%n",
                coins, credited, coins - credited, gaps, link.mishaps, resets, unplugs, restarts);
        assertThat(credited).isGreaterThan(coins * 9 / 10);
        assertThat(gaps).as("a gap needs a cause").isBetween(1, 2 * resets + unplugs + restarts + coins / 500);
    }

    private static void requireCovered(List<Happened> passedOver, long gapMillis) {
        assertThat(passedOver)
                .as("coins in no gap")
                .noneMatch(event -> event.value() > 0 && event.millis() > gapMillis);
    }
}
