package tiltbox.store;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.kit.Commands.tiltbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.core.books.SettingChange;
import tiltbox.core.machine.PlayMode;
import tiltbox.core.money.Counter;
import tiltbox.core.money.OpeningBalance;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Notice;
import tiltbox.kit.Commands;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;
import tiltbox.store.sqlite.Sql;

/**
 * One wrong bit anywhere in books that hold some of everything, much of it newer than any backup. {@code -Dflips=N}
 * tries so many in each page, and {@code -Dheader=true} every bit of the file's header.
 */
class FlippedBitTest {
    private static final int PAGE = 4096;
    private static final int HEADER_BITS = 800;

    @TempDir
    Path folder;

    private Path sound;
    private List<String> before;

    @BeforeEach
    void fill() throws Exception {
        sound = folder.resolve("sound");
        new Mishaps(Commands.ROOT.resolve("cabinet-app/main/src/test/released/0.1.0/data/pier")).copyTo(sound);
        try (TestCabinet cabinet = new TestCabinet(GameCatalogue.standard(), sound, Speaker.SILENT)) {
            cabinet.adjust("games.enabled", "slide").advance(2000).startGame();
            while (cabinet.state().mode() instanceof PlayMode) {
                cabinet.press(Input.A).advance(400);
            }
            cabinet.insertCoin().advance(3000);
        }
        new OfflineScores(sound)
                .remove(new OfflineScores(sound).entries().getFirst().id());
        new OfflineStore(sound).collect(Counter.DATE);
        new OfflineStore(sound).adjust(new SettingChange("attract.message", "Half price on Sunday"), Counter.DATE);
        before = contents(sound);
    }

    /** Every row, but for the record that a repair leaves and the count of commits. */
    private static List<String> contents(Path data) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Sql sql = Sql.reading(data.resolve("books.db"))) {
            for (String table : sql.texts("SELECT name FROM sqlite_schema WHERE type = 'table'"
                    + " AND name NOT IN ('progress', 'checksums') ORDER BY name")) {
                String row = sql.text(
                        "SELECT group_concat('quote(' || name || ')') FROM pragma_table_info(?1)"
                                + " WHERE (?1, name) != ('till', 'seq')",
                        table);
                rows.addAll(sql.texts("SELECT concat_ws(' ', '" + table + "', " + row + ") FROM " + table));
            }
        }
        rows.removeIf(
                row -> row.matches("audits 'restores'.*|ledger .*'restore' '' 0 0 0 0 'the books were rebuilt.*"));
        return rows;
    }

    private static String faultsAtStart(Path data) {
        List<Notice> heard = new ArrayList<>();
        Store.inline(data, Counter.DATE, heard::add).close();
        assertThat(heard).anyMatch(OpeningBalance.class::isInstance);
        return heard.stream()
                .map(notice -> notice instanceof Fault fault ? fault.message().toString() : "")
                .collect(Collectors.joining());
    }

    private interface Harm {
        void to(Mishaps mishaps) throws IOException;
    }

    /** Returns whether the damage was found. What is not found must be in bytes that hold nothing. */
    private boolean survives(String what, Harm harm) throws Exception {
        Path data = folder.resolve("harmed");
        harm.to(new Mishaps(sound).copyTo(data));
        boolean found = !new OfflineStore(data).damage().isEmpty();
        assertThat(faultsAtStart(data)).as(what).matches(found ? "The books were damaged.*Nothing was lost.*" : "");
        assertThat(Files.exists(data.resolve("damaged-1/books.db"))).as(what).isEqualTo(found);
        assertThat(contents(data)).as(what).isEqualTo(before);
        assertThat(new OfflineStore(data).damage()).as(what).isEmpty();
        Mishaps.empty(data);
        Files.delete(data);
        return found;
    }

    @Test
    void inEveryPageLosesNothingAndInventsNothing() throws Exception {
        byte[] bytes = Files.readAllBytes(sound.resolve("books.db"));
        Random random = new Random(Long.getLong("seed", 1));
        int tried = 0;
        int found = 0;
        for (int page = 0; page < bytes.length / PAGE; page++) {
            // Most of a page is often unused, so bytes that hold something are chosen where there are any.
            int[] used = IntStream.range(page * PAGE, (page + 1) * PAGE)
                    .filter(place -> bytes[place] != 0 || place % PAGE < 8)
                    .toArray();
            for (int flip = 0; flip < Integer.getInteger("flips", 1); flip++) {
                long bit = 8L * used[random.nextInt(used.length)] + random.nextInt(8);
                found += survives("bit " + bit, mishaps -> mishaps.flip(bit)) ? 1 : 0;
                tried++;
            }
        }
        System.out.printf("%d flips in %d pages: %d found, and the rest harmless%n", tried, bytes.length / PAGE, found);
        assertThat(found).isGreaterThan(tried / 2);
    }

    @Test
    void inTheFilesHeaderLikewise() throws Exception {
        // The page size, the versions that may write and read it, the schema's format and the text's encoding.
        IntStream bits = Boolean.getBoolean("header")
                ? IntStream.range(0, HEADER_BITS)
                : IntStream.of(16, 18, 19, 47, 59).map(place -> 8 * place + 4);
        for (int bit : bits.toArray()) {
            survives("bit " + bit, mishaps -> mishaps.flip(bit));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stake_credits", "ranked", "Half price on Sunday"})
    void inANameOrAValueIsFound(String text) throws Exception {
        assertThat(survives(text, mishaps -> mishaps.flipIn(text))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stake_credits", "ranked"})
    void isFoundInBooksFromBeforeChecksumsToo(String text) throws Exception {
        Path data = folder.resolve("released");
        new Mishaps(Commands.ROOT.resolve("cabinet-app/main/src/test/released/0.1.0/data/pier"))
                .copyTo(data)
                .flipIn(text);

        assertThat(tiltbox("books", "check", "--data", data).status()).isOne();
        assertThat(faultsAtStart(data)).contains("damaged", "last good copy");
        assertThat(tiltbox("scores", "--data", data).status()).isZero();
    }
}
