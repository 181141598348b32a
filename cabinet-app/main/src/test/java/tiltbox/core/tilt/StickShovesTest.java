package tiltbox.core.tilt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tiltbox.kit.Commands.tiltbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.ShoveDirection;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;
import tiltbox.ui.games.nudge.NudgeLook;

class StickShovesTest {
    /** The bob's swing, as a share of the ring. */
    private static final double ONE_SHOVE = 0.495;

    private final TestCabinet cabinet =
            TestCabinet.with(new NudgeLook()).startGame().advance(100);

    @AfterEach
    void switchOff() {
        cabinet.close();
    }

    /** Plays "+left 25 -left": contacts that close and open, and milliseconds between. Gives the bob's peak. */
    private double peakAfter(String moves) {
        for (String move : moves.split(" ", -1)) {
            String name = move.substring(1).toUpperCase(Locale.ROOT);
            switch (move.charAt(0)) {
                case '+' -> cabinet.hold(Input.valueOf(name));
                case '-' -> cabinet.release(Input.valueOf(name));
                default -> cabinet.advance(Integer.parseInt(move));
            }
        }
        return cabinet.advance(2000).report().number("bobPeak");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "+left 150 -left",
                "+left +up 150 -left -up",
                "+up +right 150 -up -right",
                "+left 1 +up 150 -left -up",
                "+left 25 +up 125 -left -up",
                "+up 60 +right 90 -right -up",
                "+right 300 +up 100 -up -right",
                "+down 10 +left 100 -down -left",
                "+left 40 +up 40 -left 40 +right 40 -up 40 +down 40 -right 40 +left 40 -down 40 -left",
                "+left 60 -left 20 +up 60 -up 20 +right 60 -right",
                "+left 2 -left 2 +left 12 -left 12 +left 100 -left 30 +left 10 -left",
                "+left 20 +up 30 -up 30 +up 30 -up 30 +up 30 -up -left",
                "+left 150 -left 15 +right 15 -right"
            })
    void onePushIsOneStandardShove(String moves) {
        assertThat(peakAfter(moves)).isCloseTo(ONE_SHOVE, within(0.005));
        assertThat(cabinet.events("tilt-warning")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "+left 100 -left 677 +left 100 -left, 1.76",
        "+left 100 -left 288 +right 100 -right, 1.87",
        "+left 340 -left 18 +right 100 -right, 1.87",
        "+down 1000 +left 100 -left 677 +left 100 -left, 1.76"
    })
    void twoPushesAreTwoShoves(String moves, double timesOne) {
        assertThat(peakAfter(moves)).isCloseTo(timesOne * ONE_SHOVE, within(0.01));
    }

    @Test
    void aStraightPushIsNotDelayed() {
        try (TestCabinet shoved = TestCabinet.with(new NudgeLook()).startGame().advance(100)) {
            assertThat(cabinet.hold(Input.LEFT).advance(20).report().get("hash"))
                    .isEqualTo(shoved.shove(ShoveDirection.LEFT, 1)
                            .advance(20)
                            .report()
                            .get("hash"));
        }
    }

    @Test
    void anOlderRecordingStillTiltsAndANewOneDoesNot(@TempDir Path folder) throws IOException {
        Path old = Path.of("src/test/golden/nudge-diagonal.recording");
        String key = StickShoves.ONE_A_PUSH.key();
        String stating = "$0\n0 notice RulesInForce {\"stated\":{\"" + key + "\":1}}";
        Path fresh = Files.writeString(
                folder.resolve("fresh"), Files.readString(old).replaceFirst("notice Recorded.*", stating));

        // The hash is the one that release 0.1.0 gives.
        assertThat(tiltbox("play", old).out()).contains("\"tilted\":true", "c5f49849813d0e45");
        assertThat(tiltbox("play", fresh).out()).contains("\"tilted\":false").doesNotContain("tilt-warning");
        assertThat(GameCatalogue.standard().lineup().presentRules().stated()).containsEntry(key, 1);
    }
}
