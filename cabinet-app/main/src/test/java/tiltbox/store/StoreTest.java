package tiltbox.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.core.books.SettingChange;
import tiltbox.core.books.Write;
import tiltbox.core.money.Audit;
import tiltbox.core.money.Counter;
import tiltbox.games.events.CountedEvent;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.FittedParts;
import tiltbox.hal.io.Input;
import tiltbox.store.sqlite.Sql;

class StoreTest {
    @TempDir
    Path folder;

    private record Unheard() implements Write {}

    @Test
    void twoCabinetsCannotShareOneStore() {
        try (var _ = new Counter(folder)) {
            assertThatThrownBy(() -> new Counter(folder))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("already running");
        }
    }

    @Test
    void aRunningCabinetPicksUpASettingAndTheChangeIsLogged() throws Exception {
        try (Counter counter = new Counter(notices -> Store.threaded(folder, Counter.DATE, notices))) {
            new OfflineStore(folder).adjust(new SettingChange("price.free", "on"), Counter.DATE);
            counter.until(it -> it.till.freePlay());
            counter.writeQueue.write(new SettingChange("price.free", null));
            counter.until(it -> !it.till.freePlay());
        }
        assertThat(new OfflineStore(folder)
                        .<String>read(
                                sql -> sql.text("SELECT json_group_array(json_array(old, new)) FROM settings_log")))
                .isEqualTo("[[null,\"on\"],[\"on\",null]]");
    }

    @Test
    void aClockThatJumpsChangesNeitherCreditsNorOrderNorWhichBackupsAreKept() throws Exception {
        for (int year : List.of(2031, 1970, 2040, 2001, 1999)) {
            try (Counter counter = new Counter(folder)) {
                counter.date = Counter.DATE.withYear(year);
                counter.advance(2000).coins(1);
            }
        }
        OfflineStore offline = new OfflineStore(folder);
        assertThat(offline.audits().purse().credits()).isEqualTo(5);
        assertThat(offline.<String>read(
                        sql -> sql.text("SELECT group_concat(substr(at, 1, 4) ORDER BY seq) FROM ledger")))
                .isEqualTo("2031,1970,2040,2001,1999");
        assertThat(new Backups(new DataFolder(folder)).newestFirst())
                .extracting(file -> file.getFileName().toString().substring(19, 23))
                .containsExactly("1999", "2001", "2040");
    }

    @Test
    void aResetClearsHowTheGamesPlayAndNothingThatShowsFraud() {
        Counter counter =
                Counter.ready().coins(1).pulse(Input.COIN1, 3, 100).start().gameOver(1, 1000);
        counter.till.serviceCredit();
        counter.till.count(CountedEvent.SLAMS);
        counter.till.count(CountedEvent.TILTS);
        counter.start().till.plays().refund("fault", () -> {});
        counter.set("price.free", "on").start().gameOver(1, 1000).advance(11_000);
        counter.till.resetAudits(() -> {});

        assertThat(counter.audits().lines())
                .extracting(line -> (EnumNames.of(line.audit()) + " " + line.detail()).strip())
                .containsExactly(
                        "cash",
                        "cash_by_day",
                        "metered",
                        "coins",
                        "credits_bought",
                        "service_credits",
                        "credits_played paid",
                        "credits_played service",
                        "refunds fault",
                        "plays free",
                        "events",
                        "refused_pulses noise",
                        "resets");
    }

    @Test
    void theLedgerRefusesToBeRewritten() throws SQLException {
        try (Counter counter = new Counter(folder);
                Sql sql = Sql.writing(folder.resolve("books.db"))) {
            counter.advance(2000).coins(1);
            assertThatThrownBy(() -> sql.script("DELETE FROM ledger")).hasMessageContaining("append-only");
            assertThatThrownBy(() -> sql.script("UPDATE ledger SET cash = 1")).hasMessageContaining("append-only");
        }
    }

    @Test
    void aSectionThatIsMissingIsMigratedInAndTheMoneyKept() throws SQLException {
        try (Counter counter = new Counter(folder)) {
            counter.advance(2000).coins(2);
        }
        try (Sql sql = Sql.writing(folder.resolve("books.db"))) {
            sql.script("DROP TABLE settings; DROP TABLE settings_log; DELETE FROM schema WHERE section = 'settings'");
            Checksums.begin(sql);
        }
        assertThat(new OfflineStore(folder).settings()).isEmpty();
        try (Counter counter = new Counter(folder)) {
            assertThat(counter.set("price.credit", 50).till.credits()).isEqualTo(2);
            assertThat(counter.faults).isEmpty();
        }
    }

    @Test
    void aWriteThatCanNeverBeStoredDoesNotHoldUpTheMoney() {
        Counter counter = Counter.ready().coins(1).start();
        counter.till.plays().close(1, "finished", 1, List.of(new Unheard()), () -> {});
        assertThat(counter.coins(1).till.credits()).isEqualTo(1);
        assertThat(counter.faults).containsOnlyKeys("Unheard");
        assertThat(counter.count(Audit.ENDINGS, "finished")).isEqualTo(1);
    }

    @Test
    void booksThatARebootWouldEmptyRefuseRealCoins() throws IOException {
        Path memory = Path.of("/dev/shm");
        assumeTrue(Files.isWritable(memory) && Files.getFileStore(memory).type().equals("tmpfs"));
        Path data = Files.createTempDirectory(memory, "tiltbox");
        try (Counter counter = new Counter(data)) {
            assertThat(counter.advance(2000).accepting).as("a desktop").isTrue();
            counter.notice(new FittedParts(Set.of(Input.COIN1), false, true, 150))
                    .advance(1);
            assertThat(counter.accepting).isFalse();
            assertThat(counter.faults.get("data folder")).contains("tmpfs", "coins are refused");
            assertThat(counter.till.coinsRefused().toString()).contains("reboot");
        } finally {
            try (Stream<Path> files = Files.walk(data)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    @Test
    void anIdleHourWritesNothing() throws Exception {
        try (Counter counter = new Counter(notices -> Store.threaded(folder, Counter.DATE, notices))) {
            counter.advance(2000).coins(1).until(it -> it.meterCounts == 1).advance(1000);
            counter.until(it -> it.allStored() && backedUp());
            Thread.sleep(300);
            List<String> before = files();
            counter.advance(3_600_000);
            Thread.sleep(1500);
            assertThat(files()).isEqualTo(before);
        }
    }

    private boolean backedUp() {
        String[] names = folder.resolve("backups").toFile().list();
        return names != null && Arrays.stream(names).anyMatch(name -> name.endsWith(".db"));
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(file -> file + " " + file.toFile().lastModified() + " "
                            + file.toFile().length())
                    .sorted()
                    .toList();
        }
    }
}
