package tiltbox.store;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.kit.Commands.tiltbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.core.menu.YesNoPage;
import tiltbox.core.money.Audit;
import tiltbox.core.money.Audits;
import tiltbox.core.money.Settlement;
import tiltbox.core.money.Takings;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Input;
import tiltbox.kit.Commands;
import tiltbox.kit.Commands.Ran;
import tiltbox.kit.Hand;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;

/** Backups that meet other books: another cabinet's, a new card's and a clone's. */
class RestoreTest {
    @TempDir
    Path folder;

    private Path a;
    private Path b;
    private Path stick;

    @BeforeEach
    void twoCabinets() throws IOException {
        a = folder.resolve("a");
        b = folder.resolve("b");
        stick = Files.createDirectory(folder.resolve("stick"));
        run(a, "settings", "set", "cabinet.name", "Pier");
        run(b, "settings", "set", "cabinet.name", "Station");
        run(b, "settings", "set", "nudge.balls", "5");
        pay(a, Input.COIN1, 8);
        pay(b, Input.COIN2, 40);
    }

    private void pay(Path data, Input slot, int quarters) {
        try (TestCabinet cabinet = boot(data)) {
            for (int i = 0; i < quarters; i++) {
                cabinet.press(slot);
            }
        }
    }

    private static Ran attempt(Path data, Object... words) {
        return tiltbox(
                Stream.concat(Arrays.stream(words), Stream.of("--data", data)).toArray());
    }

    private static String run(Path data, Object... words) {
        Ran ran = attempt(data, words);
        assertThat(ran.status()).as(ran.err()).isZero();
        return ran.out();
    }

    private Path backUp(Path data, String name) {
        run(data, "books", "backup", stick.resolve(name));
        return stick.resolve(name);
    }

    private static void assertCash(Path data, long due, long lifetime) {
        Audits audits = new OfflineStore(data).audits();
        assertThat(List.of(audits.period(Audit.CASH), audits.lifetime(Audit.CASH)))
                .containsExactly(due, lifetime);
        run(data, "books", "check");
    }

    private TestCabinet boot(Path data) {
        return new TestCabinet(GameCatalogue.standard(), data, stick, Speaker.SILENT).advance(2000);
    }

    @Test
    void anothersIsRefusedUntilTheOperatorSaysWhatItIs() {
        Path own = backUp(a, "a.db");
        Ran refused = attempt(a, "books", "restore", backUp(b, "b.db"));

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("Station", "$10.00", "--old-card", "--settings-only");
        assertThat(a.resolve("replaced-1")).doesNotExist();
        run(a, "books", "restore", own);
        assertCash(a, 200, 200);
        assertThat(new OfflineStore(a).settings()).isEqualTo(Map.of("cabinet.name", "Pier"));
    }

    @Test
    void settingsOnlyBringsNoMoneyAndNoName() {
        run(a, "books", "restore", backUp(b, "b.db"), "--settings-only");

        assertCash(a, 200, 200);
        assertThat(new OfflineStore(a).settings()).isEqualTo(Map.of("cabinet.name", "Pier", "nudge.balls", "5"));
    }

    @Test
    void pricesAndTakingsInAnotherCurrencyAreRefused() {
        run(a, "settings", "set", "currency", "jpy");
        Path backup = backUp(b, "b.db");

        assertThat(attempt(a, "books", "restore", backup, "--settings-only").err())
                .contains("USD", "JPY");
        assertThat(attempt(a, "books", "restore", backup, "--old-card").err()).contains("USD", "JPY");
        assertCash(a, 200, 200);
    }

    @Test
    void anOldCardsTakingsAddOnceAndCanBeTakenOutAgain() {
        Path backup = backUp(b, "b.db");
        for (int times = 0; times < 2; times++) {
            run(a, "books", "restore", backup, "--old-card");
            assertCash(a, 1200, 1200);
        }
        assertThat(run(a, "books", "ledger").lines().filter(line -> line.contains(",coin,")))
                .hasSize(48);
        assertThat(new OfflineStore(a).audits().purse().credits()).isEqualTo(8);
        pay(a, Input.COIN1, 1);

        run(a, "books", "undo-restore");
        assertCash(a, 225, 225);
        assertThat(new OfflineStore(a).settings()).isEqualTo(Map.of("cabinet.name", "Pier"));
        assertThat(attempt(a, "books", "undo-restore").err()).contains("no restore to undo");
        assertThat(attempt(a, "books", "restore", backup).status()).isEqualTo(2);
    }

    @Test
    void aBackupWithNothingNewSaysSo() {
        assertThat(run(a, "books", "restore", backUp(a, "a.db"))).contains("nothing to undo");

        assertThat(attempt(a, "books", "undo-restore").err()).contains("no restore to undo");
    }

    @Test
    void scoresAndALeagueComeWithAnOldCardAndGoWithItsUndoing() throws IOException {
        Path backup = Commands.ROOT.resolve("cabinet-app/main/src/test/released/0.1.0/data/pier/books.db");
        run(a, "books", "restore", Files.copy(backup, folder.resolve("pier.db")), "--old-card");
        assertThat(new OfflineScores(a).entries()).isNotEmpty();
        assertThat(new Outbox(a).waiting())
                .hasSize(4)
                .allMatch(score -> new Outbox(a).replay(score.entry()).isPresent());

        run(a, "books", "undo-restore");
        assertThat(new OfflineScores(a).entries()).isEmpty();
        assertThat(new Outbox(a).membership().joined()).isFalse();
    }

    @Test
    void anOwnBackupNeitherLeavesNorRejoinsALeague() {
        Path before = backUp(a, "before.db");
        new Outbox(a).join("https://league.example.org/", "Pier");
        Path during = backUp(a, "during.db");
        run(a, "books", "restore", before);
        assertThat(new Outbox(a).membership().joined()).isTrue();

        new Outbox(a).leave();
        run(a, "books", "restore", during);
        assertThat(new Outbox(a).membership().joined()).isFalse();
    }

    @Test
    void aRestoreAndTheNextCollectionSayWhatIsUncertain() {
        Path card = folder.resolve("card");
        Path backup = backUp(a, "a.db");
        run(a, "books", "collect");

        assertThat(run(card, "books", "restore", backup)).contains("after 2030-01-01 12:00 is uncertain", "$2.00");
        pay(card, Input.COIN1, 1);
        assertThat(run(card, "books", "collect").lines())
                .containsExactly(
                        "$2.25",
                        "$2.00 of the takings is from a backup of 2030-01-01 12:00, and may have been collected since.");
        assertThat(run(card, "books", "collect")).isEqualTo("$0.00\n");
    }

    @Test
    void aCollectionToAStickLeavesABackupThatClaimsNothing() {
        try (TestCabinet cabinet = boot(a)) {
            Hand hand = new Hand(cabinet).open("Bookkeeping", "Collect").yes().press(Input.A);
            assertThat(hand.bulletin()).contains("a backup is tiltbox-pier-2030-01-01-1200.db");
        }
        Path card = folder.resolve("card");
        run(card, "books", "restore", stick.resolve("tiltbox-pier-2030-01-01-1200.db"));
        assertCash(card, 0, 200);
    }

    @Test
    void aCollectionNamesTheTestCashInTheBox() {
        try (TestCabinet cabinet = boot(a)) {
            Hand hand = new Hand(cabinet).open("Tests", "Switches");
            cabinet.insertCoin().insertCoin().advance(1000);
            hand.open("Bookkeeping", "Collect");
            assertThat(((YesNoPage) hand.page()).words().toString()).contains("$2.00", "$0.50 dropped in tests");
        }
        assertThat(run(a, "books", "collect")).startsWith("$2.00\n").contains("$0.50 dropped in tests");
    }

    @Test
    void aCloneOfTheCardIsAnothersOnceItHasTakenMoney() throws IOException {
        Path clone = folder.resolve("clone");
        new Mishaps(a).copyTo(clone);
        pay(clone, Input.COIN2, 1);
        pay(a, Input.COIN1, 4);
        Path first = backUp(clone, "first.db");
        pay(clone, Input.COIN2, 2);
        Path second = backUp(clone, "second.db");

        assertThat(attempt(a, "books", "restore", first).err()).contains("another card", "$0.25");
        for (Path backup : List.of(first, second, first, second)) {
            run(a, "books", "restore", backup, "--old-card");
        }
        assertCash(a, 375, 375);
        assertThat(run(a, "books", "ledger").lines().filter(line -> line.contains(",coin,")))
                .hasSize(15);
    }

    @Test
    void aFolderThatWasPutBackInTimeCatchesUpFromItsOwnBackup() throws IOException {
        Path image = folder.resolve("image");
        new Mishaps(a).copyTo(image);
        run(a, "books", "collect");
        pay(a, Input.COIN1, 1);

        Path first = backUp(a, "a.db");
        pay(a, Input.COIN1, 1);

        assertThat(attempt(image, "books", "restore", first).status())
                .as("it could be a clone's")
                .isEqualTo(2);
        run(image, "books", "restore", first, "--old-card");
        assertCash(image, 25, 225);
        run(image, "books", "restore", backUp(a, "later.db"), "--old-card");
        assertCash(image, 50, 250);
        run(image, "books", "undo-restore");
        run(image, "books", "undo-restore");
        assertCash(image, 200, 200);
    }

    @Test
    void restoresAreUndoneInTurnAndLaterAdjustmentsStay() {
        Path own = backUp(a, "a.db");
        run(a, "books", "restore", backUp(b, "b.db"), "--old-card");
        run(a, "books", "restore", own);
        run(a, "settings", "set", "coin1.value", "100");

        assertThat(run(a, "books", "undo-restore")).contains("Undo again");
        assertThat(run(a, "books", "undo-restore")).doesNotContain("Undo again");
        assertCash(a, 200, 200);
        assertThat(new OfflineStore(a).settings()).isEqualTo(Map.of("cabinet.name", "Pier", "coin1.value", "100"));
    }

    @Test
    void aRestoreSaysWhatALaterCollectionHasTaken() {
        run(a, "books", "collect");

        assertThat(run(a, "books", "restore", backUp(b, "b.db"), "--old-card")).contains("$10.00 that was due");
        assertCash(a, 0, 1200);
    }

    @Test
    void noRestoreChangesTheCurrencyOfTakingsAndTheLedgerSaysWhenTheOperatorDoes() {
        Path dollars = backUp(a, "a.db");
        run(a, "settings", "set", "currency", "jpy");

        assertThat(run(a, "books", "ledger")).containsPattern("reprice.*usd to jpy");
        assertThat(attempt(a, "books", "restore", dollars).err()).contains("USD", "JPY");
        assertThat(attempt(b, "books", "restore", backUp(a, "yen.db"), "--old-card")
                        .err())
                .contains("USD", "JPY");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anothersBooksCopiedIntoPlaceAreSetAside(boolean withTheirWitness) throws IOException {
        new Mishaps(a).copyIntoPlace(backUp(b, "b.db"));
        if (withTheirWitness) {
            Files.copy(b.resolve("books.witness"), a.resolve("books.witness"), StandardCopyOption.REPLACE_EXISTING);
        }

        assertThat(attempt(a, "books", "collect").err()).contains("another card's");
        pay(a, Input.COIN1, 0);
        assertCash(a, 200, 200);
        assertThat(a.resolve("damaged-1/books.db")).exists();
    }

    @Test
    void anOldCardsLaterBackupBringsWhatItCountedThoughNobodyPaid() {
        run(a, "books", "restore", backUp(b, "early.db"), "--old-card");
        pay(b, Input.SERVICE, 3);

        run(a, "books", "restore", backUp(b, "late.db"), "--old-card");

        assertThat(new OfflineStore(a).audits().lifetime(Audit.SERVICE_CREDITS)).isEqualTo(3);
    }

    @Test
    void aClonesCardTakingsAndCollectionsAreAddedOnceAndCanBeTakenOut() throws IOException {
        run(a, "settings", "set", "coin3.kind", "card");
        Path clone = folder.resolve("clone");
        new Mishaps(a).copyTo(clone);
        pay(a, Input.COIN1, 1); // on virtual time, the same payment would make the very same line
        pay(a, Input.COIN3, 1);
        pay(clone, Input.COIN3, 3);
        run(clone, "books", "collect");
        pay(clone, Input.COIN3, 2);
        Path backup = backUp(clone, "clone.db");
        assertThat(attempt(a, "books", "restore", backup).err()).contains("--old-card");

        run(a, "books", "restore", backup, "--old-card");
        run(a, "books", "restore", backup, "--old-card");
        OfflineStore books = new OfflineStore(a);
        assertThat(books.audits().taken()).isEqualTo(new Takings(225, 150, 0));
        assertThat(books.collections()).extracting(Settlement::takings).containsExactly(new Takings(200, 75, 0));

        run(a, "books", "undo-restore");
        assertThat(books.audits().taken()).isEqualTo(new Takings(225, 25, 0));
        assertThat(books.collections()).isEmpty();
        run(a, "books", "check");
    }

    @Test
    void theMenuAsksWhoseItIsAndCanUndoIt() {
        backUp(b, "b.db");
        try (TestCabinet cabinet = boot(a)) {
            Hand hand =
                    new Hand(cabinet).open("Utilities", "Undo the last restore").yes();
            assertThat(hand.bulletin()).contains("no restore to undo");
            hand.open("Utilities", "Restore", "b.db").yes();
            assertThat(hand.rows().getFirst().help()).contains("Station", "$10.00");
            assertThat(hand.choose("This cabinet's old card").yes().bulletin()).contains("next starts");
        }
        try (TestCabinet cabinet = boot(a)) {
            assertThat(cabinet.report().fields()).containsEntry("cash", 1200L).containsEntry("credits", 8);
            assertThat(cabinet.state().faults().active().getFirst().message().toString())
                    .contains("uncertain");
            new Hand(cabinet).open("Utilities", "Undo the last restore").yes();
        }
        boot(a).close();
        assertCash(a, 200, 200);
    }
}
