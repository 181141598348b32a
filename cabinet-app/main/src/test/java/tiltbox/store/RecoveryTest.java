package tiltbox.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.core.books.Posting;
import tiltbox.core.books.RestoreAs;
import tiltbox.core.books.SettingChange;
import tiltbox.core.books.Write;
import tiltbox.core.money.Audit;
import tiltbox.core.money.AuditCount;
import tiltbox.core.money.Counter;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Notice;
import tiltbox.store.sqlite.Sql;

/** Damage, old backups, and a disk that will not be written. */
class RecoveryTest {
    @TempDir
    Path folder;

    @TempDir
    Path elsewhere;

    /** Leaves a backup with 5 credits and 125 in cash, and books with 1 credit and 175. */
    private Path backUpThenSpend() {
        try (Counter counter = new Counter(folder)) {
            counter.set("credits.limit", 50).advance(2000).coins(5).start();
            counter.till.plays().refund("bug", () -> {});
        }
        Path backup = elsewhere.resolve("old.db");
        new OfflineStore(folder).backUp(backup);
        try (Counter counter = new Counter(folder)) {
            counter.advance(2000).coins(2);
            for (int game = 0; game < 6; game++) {
                counter.start().gameOver(100, 1000);
            }
        }
        return backup;
    }

    private Map<String, String> requireNothingLost(int restores) throws SQLException {
        try (Counter counter = new Counter(folder);
                Sql sql = Sql.reading(folder.resolve("books.db"))) {
            assertThat(counter.advance(2000).accepting).isTrue();
            assertThat(counter.till.credits()).isEqualTo(1);
            assertThat(counter.till.cash()).isEqualTo(175);
            assertThat(counter.audits().lifetime(Audit.PLAYS)).isEqualTo(7);
            assertThat(counter.audits().lifetime(Audit.CASH_BY_DAY)).isEqualTo(175);
            assertThat(sql.number("SELECT count(*) FROM ledger WHERE kind = 'restore'"))
                    .isEqualTo(restores);
            DamageCheck.thorough(sql);
            return counter.faults;
        }
    }

    @Test
    void anOldBackupLowersNoTotalAndReturnsNoSpentCredit() throws Exception {
        new RestoreRequests(folder).restore(backUpThenSpend(), RestoreAs.UNSAID, Counter.DATE);
        requireNothingLost(1);
        assertThat(folder.resolve("replaced-1/books.db")).exists();
    }

    @Test
    void norDoesOneCopiedIntoPlaceByHand() throws Exception {
        Files.copy(backUpThenSpend(), folder.resolve("books.db"), StandardCopyOption.REPLACE_EXISTING);
        assertThat(requireNothingLost(1)).containsKey("restored");
        assertThat(requireNothingLost(1)).isEmpty();
    }

    @Test
    void onANewCardABackupBringsItsTotalsAndSettingsButNotItsCredits() {
        Path card = elsewhere.resolve("card");
        new RestoreRequests(card).restore(backUpThenSpend(), RestoreAs.UNSAID, Counter.DATE);
        try (Counter counter = new Counter(card)) {
            assertThat(counter.till.cash()).isEqualTo(125);
            assertThat(counter.till.credits()).isZero();
        }
        assertThat(new OfflineStore(card).settings()).containsEntry("credits.limit", "50");
    }

    @Test
    void damageToAnyPageIsSetAsideAndTheLastGoodCopyRestored() throws Exception {
        backUpThenSpend();
        Path books = folder.resolve("books.db");
        Mishaps sound = new Mishaps(folder).copyTo(elsewhere.resolve("sound"));
        for (int page = 0; page < Files.size(sound.books()) / 4096; page++) {
            byte[] bytes = Files.readAllBytes(sound.books());
            Arrays.fill(bytes, page * 4096, (page + 1) * 4096, (byte) 0x55);
            Mishaps.empty(folder);
            Files.delete(folder);
            sound.copyTo(folder);
            Files.write(books, bytes);

            assertThat(requireNothingLost(1).get("restored")).contains("damaged", "last good copy");
            assertThat(folder.resolve("damaged-1/books.db")).hasBinaryContent(bytes);
            assertThat(new OfflineStore(folder).settings()).containsKey("credits.limit");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void whatAShellCommittedOutlastsTheBooks(int alsoLost) throws Exception {
        backUpThenSpend();
        new OfflineStore(folder).collect(Counter.DATE);
        new OfflineStore(folder).adjust(new SettingChange("coin1.value", "100"), Counter.DATE);
        new Outbox(folder).join("https://league.example.org/", "Pier");
        Mishaps mishaps = new Mishaps(folder).ruinBooks();
        switch (alsoLost) {
            case 1 -> mishaps.loseWitness();
            case 2 -> mishaps.ruinBackups(3).loseRedoLog();
            default -> {}
        }

        requireNothingLost(1);
        assertThat(new OfflineStore(folder).audits().period(Audit.CASH)).isZero();
        assertThat(new OfflineStore(folder).settings()).containsEntry("coin1.value", "100");
        assertThat(new Outbox(folder).membership().cabinet()).isEqualTo("Pier");
    }

    @Test
    void aBackupAloneSaysThatItsPeriodIsUncertainAndReturnsNoCredit() throws Exception {
        new Mishaps(folder).copyIntoPlace(backUpThenSpend());
        new Mishaps(folder).loseWitness().loseRedoLog();

        try (Counter counter = new Counter(folder)) {
            assertThat(counter.till.credits()).isZero();
            assertThat(counter.faults.get("restored")).contains("uncertain", "$1.25");
        }
    }

    @Test
    void damagedBackupsGoAsideAndNewOnesStay() throws Exception {
        for (int day = 0; day < 6; day++) {
            if (day == 3) {
                new Mishaps(folder).ruinBooks().loseWitness().ruinBackups(3);
            }
            try (Counter counter = new Counter(folder)) {
                counter.date = Counter.DATE.plusDays(day);
                counter.advance(2000).coins(day < 3 ? 20 : 1);
            }
        }
        assertThat(new Mishaps(folder).backups())
                .extracting(file -> file.getFileName().toString().substring(19, 29))
                .containsExactly("2030-05-22", "2030-05-21", "2030-05-20");
        assertThat(folder.resolve("damaged-backup-3")).isNotEmptyDirectory();
    }

    @Test
    void largeBooksAreCheckedInAQuietMomentAndRebuiltWhole() throws Exception {
        backUpThenSpend();
        new OfflineStore(folder).write(sql -> sql.update("INSERT INTO replays VALUES (9, ?)", new byte[2 << 20]));
        try (Sql sql = Sql.writing(folder.resolve("books.db"))) {
            sql.script("UPDATE replays SET file = zeroblob(length(file) - 1) || x'01'");
        }
        List<Notice> heard = new ArrayList<>();
        DataFolder data = new DataFolder(folder);
        try (StoreWriter writer = new StoreWriter(data, Counter.DATE, heard::add)) {
            writer.work();
            assertThat(heard).noneMatch(Fault.class::isInstance);
            Housekeeping housekeeping = new Housekeeping(data, writer, heard::add);
            for (int waits = 0; waits < 2000 && !Files.exists(folder.resolve("damaged-1")); waits++) {
                housekeeping.afterQuiet(Duration.ofMinutes(1));
                Thread.sleep(10);
            }
        }
        requireNothingLost(1);
        assertThat(new OfflineStore(folder)
                        .<byte[]>read(sql -> sql.list("SELECT file FROM replays", row -> row.getBytes(1))
                                .getFirst()))
                .isEqualTo(new byte[2 << 20]);
    }

    @Test
    void emptiedBooksWithOnlyDamagedBackupsStillKeepTheirTotals() throws Exception {
        backUpThenSpend();
        Files.write(folder.resolve("books.db"), new byte[0]);
        new Mishaps(folder).ruinBackups(3);
        assertThatThrownBy(() -> new OfflineStore(folder).audits()).hasMessageContaining("missing or empty");
        assertThat(requireNothingLost(1).get("restored")).contains("no good copy");
    }

    @Test
    void aBackupThatCannotBeOpenedKeepsNoCoinOut() throws Exception {
        backUpThenSpend();
        Files.createDirectory(folder.resolve("backups/books-000000009999-2030-01-01.db"));

        requireNothingLost(0);
    }

    @Test
    void aTornWitnessChangesNothing() throws Exception {
        backUpThenSpend();
        byte[] bytes = Files.readAllBytes(folder.resolve("books.witness"));
        bytes[9] = 1;
        Files.write(folder.resolve("books.witness"), bytes);
        assertThat(requireNothingLost(0)).isEmpty();
    }

    @Test
    void booksThatVanishInMidGameComeBackWithTheGameStillOpen() throws Exception {
        backUpThenSpend();
        try (Counter counter = new Counter(folder)) {
            counter.advance(2000).start();
            Files.delete(folder.resolve("books.db"));
            assertThat(counter.coins(1).faults).containsOnlyKeys("restored");
            assertThat(counter.audits().purse().credits()).isEqualTo(1);
        }
        try (Counter counter = new Counter(folder)) {
            assertThat(counter.till.credits()).isEqualTo(2);
            assertThat(counter.till.cash()).isEqualTo(200);
        }
    }

    @Test
    void moneyThatCannotBeStoredIsOwedAndThenStoredOnce() throws Exception {
        Path blocked = Files.createFile(folder.resolve("data"));
        try (Counter counter = new Counter(notices -> Store.threaded(blocked, Counter.DATE, notices))) {
            counter.advance(2000).coins(3);
            assertThat(counter.till.outOfOrder().toString()).contains("not a folder");
            assertThat(counter.accepting).isFalse();
            assertThat(counter.till.owed()).isEqualTo(75);
            Files.delete(blocked);
            counter.until(it -> it.till.credits() == 3 && it.accepting);
            assertThat(counter.till.owed()).isZero();
        }
        assertThat(new OfflineStore(blocked).audits().lifetime(Audit.CASH)).isEqualTo(75);
    }

    @Test
    void aCommitThatReportedFailureButHeldIsNotRepeated() throws SQLException {
        try (Database books = Database.inMemory()) {
            PostingWriter postings = new PostingWriter(books, "run");
            postings.begin(Counter.DATE, "");
            List<Write> coin = List.of(new AuditCount(Audit.CASH, "coin1", "", 25));
            postings.commit(List.of(new Posting(1, Counter.DATE, coin)));
            postings.begin(Counter.DATE, null);
            postings.commit(List.of(new Posting(1, Counter.DATE, coin), new Posting(2, Counter.DATE, coin)));
            assertThat(Ledger.lifetime(books.sql, Audit.CASH)).isEqualTo(50);
        }
    }

    @Test
    void aLedgerThatNoLongerAddsUpIsFoundInAQuietMoment() throws Exception {
        backUpThenSpend();
        try (Counter counter = new Counter(notices -> Store.threaded(folder, Counter.DATE, notices))) {
            try (Sql sql = Sql.writing(folder.resolve("books.db"))) {
                sql.script("DROP TRIGGER ledger_no_update; UPDATE ledger SET cash = 0 WHERE seq = 1");
            }
            counter.until(it -> it.faults.containsKey("restored") && it.accepting);
        }
        requireNothingLost(1);
    }

    @Test
    void booksFromANewerReleaseAreLeftAloneUntilABackupIsRestored() throws Exception {
        Path backup = backUpThenSpend();
        try (Sql sql = Sql.writing(folder.resolve("books.db"))) {
            Checksums.follow(sql);
            sql.script("UPDATE schema SET version = 99");
        }
        try (Counter counter = new Counter(folder)) {
            assertThat(counter.till.outOfOrder().toString()).contains("newer Tiltbox");
        }
        assertThat(folder.resolve("damaged-1")).doesNotExist();

        new RestoreRequests(folder).restore(backup, RestoreAs.UNSAID, Counter.DATE);
        assertThat(new OfflineStore(folder).audits().lifetime(Audit.CASH)).isEqualTo(175);
    }
}
