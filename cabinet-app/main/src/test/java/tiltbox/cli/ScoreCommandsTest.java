package tiltbox.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.kit.Commands.tiltbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.games.Score;
import tiltbox.games.replay.Forgeries;
import tiltbox.games.replay.Races;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayFile;
import tiltbox.games.replay.Toy;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Input;
import tiltbox.kit.Commands;
import tiltbox.kit.Commands.Ran;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;
import tiltbox.store.OfflineScores;
import tools.jackson.databind.JsonNode;

class ScoreCommandsTest {
    @TempDir
    static Path books;

    private static byte[] file;
    private static Replay race;

    @TempDir
    Path folder;

    @BeforeAll
    static void runTwoRaces() {
        try (var cabinet = new TestCabinet(GameCatalogue.standard(), books, Speaker.SILENT)) {
            cabinet.advance(2000).adjust("sprint.races", 1);
            Races.run(cabinet, 9).advance(60_000);
            Races.run(cabinet, 13).advance(500).press(Input.A).press(Input.A).press(Input.A);
        }
        file = new OfflineScores(books).replay(2);
        race = ReplayFile.read(file);
    }

    @Test
    void theBoardsAreListedForPeopleAndForPrograms() {
        JsonNode best = tiltbox("scores", "--json", "--data", books)
                .json()
                .getFirst()
                .get("scores")
                .get(0);
        List<String> csv = tiltbox("scores", "--csv", "--day", "2030-01-01", "--data", books)
                .out()
                .lines()
                .toList();

        assertThat(tiltbox("scores", "--data", books).out())
                .containsPattern("1  AAA \\d+\\.\\d\\d ")
                .contains("2  --- ");
        assertThat(best.get("initials").asString()).isEqualTo("AAA");
        assertThat(best.get("score").asLong())
                .isEqualTo(race.outcome().scores().getFirst().value());
        assertThat(csv).hasSize(3);
        assertThat(csv.get(0)).startsWith("id,game,place,today,initials,score,");
        assertThat(csv.get(1)).startsWith("2,sprint,1,1,AAA,");
    }

    @Test
    void anExportedReplayVerifiesAndCanBeWatched() throws IOException {
        Path exported = folder.resolve("sprint-2.replay");
        Path picture = folder.resolve("race.png");

        assertThat(tiltbox("scores", "export", "all", folder, "--data", books)
                        .out()
                        .lines())
                .hasSize(2);
        assertThat(tiltbox("scores", "export", "1", exported, "--data", books).err())
                .contains("exists already");

        assertThat(tiltbox("verify", exported, "--strict").out()).contains("earns its score: sprint");
        assertThat(tiltbox("verify", "1", "--data", books).status()).isZero();
        assertThat(tiltbox("watch", exported, "--from", 8, "--shot", picture, "--size", "320x240")
                        .status())
                .isZero();
        assertThat(Files.size(picture)).isGreaterThan(10_000);
    }

    @Test
    void aFasterTimeWrittenIntoAReplayFails() throws IOException {
        Ran ran = tiltbox("verify", saved(ReplayFile.write(Toy.claiming(race, Score.of(9580)))));

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("does not earn its score", "not 9580");
    }

    @Test
    void aReplayFromOtherRulesIsSaidToBeOne() throws IOException {
        Path old = saved(ReplayFile.write(new Replay(
                "sprint",
                race.rulesVersion() + 1,
                0,
                race.adjustments(),
                0,
                150,
                race.micros(),
                race.outcome(),
                race.inputs())));

        assertThat(tiltbox("verify", old).out()).contains("cannot be checked: it was set under other rules");
        assertThat(tiltbox("watch", old).err()).contains("cannot be watched: it was set under other rules");
    }

    @Test
    void theLargestAndWorstFilesAreDealtWithUnderA64MiBHeap() throws Exception {
        assertThat(verifyInSmallHeap(Arrays.copyOf(file, 20 << 20), 2)).contains("too large");
        assertThat(verifyInSmallHeap(Forgeries.bomb(race, 9 << 20), 2)).contains("unpacked size");
        assertThat(verifyInSmallHeap(Forgeries.bomb(race, 8 << 20), 1)).contains("does not earn");
    }

    @Test
    void anOperatorRemovesAnEntryFromARunningCabinetsBooks() {
        try (var cabinet = new TestCabinet(GameCatalogue.standard(), folder, Speaker.SILENT)) {
            Races.run(cabinet.advance(2000).adjust("sprint.races", 1), 9).advance(60_000);
            Races.run(cabinet, 13).advance(60_000);

            assertThat(tiltbox("scores", "remove", 2, "--data", folder).status())
                    .isZero();

            assertThat(cabinet.insertCoin()
                            .state()
                            .boards(cabinet.state().offer().games().getFirst())
                            .allTime()
                            .placeOf(1))
                    .isEqualTo(1);
        }
        assertThat(tiltbox("scores", "remove", 2, "--data", folder).err()).contains("there is no entry 2");
        assertThat(tiltbox("scores", "reset", "sprint", "--data", folder).err()).contains("--yes");
        assertThat(tiltbox("scores", "reset", "sprint", "--yes", "--data", folder)
                        .out())
                .contains("sprint: 1 removed");
    }

    private String verifyInSmallHeap(byte[] bytes, int status) throws Exception {
        ProcessBuilder builder = Commands.process("verify", saved(bytes)).redirectErrorStream(true);
        builder.command().add(builder.command().indexOf("-cp"), "-Xmx64m");
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isEqualTo(status);
        assertThat(said.lines()).hasSize(1);
        return said;
    }

    private Path saved(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("given.replay"), bytes);
    }
}
