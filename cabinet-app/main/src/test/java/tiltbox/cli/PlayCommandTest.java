package tiltbox.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.kit.Commands.tiltbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.kit.Commands.Ran;

class PlayCommandTest {
    private static final String COIN = "3000 coin1 close\n3050 coin1 open\n";
    private static final String GAME = COIN + "4000 start close\n4080 start open\n";

    @TempDir
    Path folder;

    private Path trace(String text) throws IOException {
        return Files.writeString(folder.resolve("a.trace"), text);
    }

    private Ran nudge(String text) throws IOException {
        return tiltbox("play", trace(text), "--set", "games.enabled=nudge");
    }

    private static List<String> names(Ran ran) {
        return ran.json().stream().map(event -> event.get("event").asString()).toList();
    }

    @Test
    void aCoinAShoveAndAScreenshot() throws IOException {
        Path shot = folder.resolve("game.png");

        Ran ran = nudge(GAME + "9500 shove right\n10500 shot " + shot + "\n10500 report\n");

        assertThat(ran.status()).isZero();
        assertThat(ran.out()).startsWith("{\"t\":3060,\"event\":\"coin\",\"slot\":\"coin1\",\"value\":25}\n");
        assertThat(names(ran)).containsExactly("coin", "game-start", "ball", "report");
        assertThat(ran.json().getLast().get("bobPeak").asDouble()).isBetween(0.49, 0.50);
        assertThat(ImageIO.read(shot.toFile()).getWidth()).isEqualTo(1280);
    }

    @Test
    void threeBallsEndInAttractModeAndTheSameTraceGivesTheSameOutput() throws IOException {
        StringBuilder plunges = new StringBuilder(GAME);
        for (int at = 10_000; at < 300_000; at += 5000) {
            plunges.append(at + " down close\n" + (at + 900) + " down open\n");
        }
        plunges.append("400000 report\n");

        Ran ran = nudge(plunges.toString());

        assertThat(names(ran)).containsSubsequence("game-start", "ball", "ball", "ball", "game-over", "demo");
        assertThat(ran.json().getLast().get("mode").asString()).isEqualTo("attract");
        assertThat(nudge(plunges.toString())).isEqualTo(ran);
    }

    @Test
    void aFittedRingDecidesInPlaceOfTheSimulatedBob() throws IOException {
        String hardShove = GAME + "10000 shove left 1.35\n13000 end\n";

        assertThat(names(nudge(hardShove))).endsWith("tilt-warning", "tilt-warning", "tilt");
        assertThat(names(nudge("0 fitted tilt slam\n" + hardShove))).doesNotContain("tilt-warning", "tilt");
    }

    @Test
    void onlyDataKeepsTheBooksAndSetLastsOneRun() throws IOException {
        Path data = folder.resolve("data");
        Path trace = trace(COIN + "4000 report\n");

        assertThat(tiltbox("settings", "set", "Price.Credit", " 10", "--data", data)
                        .status())
                .isZero();
        tiltbox("play", trace, "--data", data, "--set", "coin1.value=100");

        assertThat(tiltbox("play", trace, "--data", data)
                        .json()
                        .getLast()
                        .get("credits")
                        .asInt())
                .isEqualTo(12);
        assertThat(tiltbox("play", trace).json().getLast().get("credits").asInt())
                .isEqualTo(1);
        assertThat(tiltbox("settings", "--data", data, "get", "coin1.value").out())
                .isEqualTo("25\n");
        assertThat(tiltbox("settings", "get", "price.credit", "--data", data).out())
                .isEqualTo("10\n");
    }

    @Test
    void aFolderThatCannotHoldBooksFailsBeforeAnythingIsPlayed() throws IOException {
        Path trace = trace(COIN + "4000 report\n");
        Path blocked = folder.resolve("blocked");
        Files.createDirectories(blocked.resolve("books.db/taken"));

        for (Path data : List.of(trace.resolve("data"), blocked)) {
            Ran ran = tiltbox("play", trace, "--data", data);

            assertThat(ran.status()).isEqualTo(3);
            assertThat(names(ran)).containsExactly("fault");
            assertThat(ran.err())
                    .startsWith("tiltbox: " + data + ": The books cannot be written: ")
                    .hasLineCount(1);
        }
    }

    @Test
    void aMistakeOnTheLastLineBooksNothing() throws IOException {
        Path data = folder.resolve("data");
        Path trace = trace(COIN + "4000 strat close\n");

        Ran ran = tiltbox("play", trace, "--data", data);

        assertRefused(ran, trace + ", line 3: unknown word 'strat'");
        assertThat(data).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            play nowhere.trace                   | nowhere.trace: no such file
            play .                               | .: Is a directory
            play TRACE --config nowhere.toml     | nowhere.toml
            play TRACE --data TRACE              | a.trace: this is a file; --data takes the folder
            play TRACE --set tilt.warning=1      | unknown setting 'tilt.warning'; the nearest is tilt.warnings
            play TRACE --set price.credit=0.25   | price.credit must be a whole number from 1 to
            play TRACE --set games.enabled=chess | games.enabled must be one or more of nudge
            play TRACE --set price.credit        | --set price.credit: write it as KEY=VALUE
            play TRACE --size 9x9                | --size: a size is WIDTHxHEIGHT
            play TRACE --seed many               | '--seed': 'many'
            play                                 | Missing required parameter: 'TRACE'
            paly                                 | 'paly'
            settings get nothing                 | unknown setting 'nothing'
            study chess                          | unknown game 'chess'; the games are nudge
            study nudge --shoves 0:1,x           | such as 388:-1.2, not 'x'
            study nudge --rate 7                 | --rate is for sprint
            study nudge --plot a.svg             | must end in .png
            """)
    void badInputGetsOneLineThatNamesThePlaceAndTheCause(String command, String message) throws IOException {
        assertRefused(
                tiltbox((Object[])
                        command.replace("TRACE", trace(COIN).toString()).split(" ", -1)),
                message);
    }

    private static void assertRefused(Ran ran, String message) {
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).hasLineCount(1).contains(message);
    }
}
