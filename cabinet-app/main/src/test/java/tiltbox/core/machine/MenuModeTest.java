package tiltbox.core.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.io.Input.DOWN;
import static tiltbox.hal.io.Input.SLAM;
import static tiltbox.hal.io.Input.START;
import static tiltbox.hal.io.Input.TEST;

import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.text.Text;
import tiltbox.kit.Hand;
import tiltbox.kit.Notepad;
import tiltbox.kit.TestCabinet;

class MenuModeTest {
    @Test
    void testOpensTheMenuAndItTimesOutToAttractMode() {
        try (TestCabinet cabinet = TestCabinet.standard().press(TEST)) {
            assertThat(cabinet.advance(170_000).report().get("mode")).isEqualTo("operator");
            assertThat(cabinet.advance(11_000).report().get("mode")).isEqualTo("attract");
        }
    }

    @Test
    void aPaidGameStandsStillUnderTheMenuAndThenGoesOn() {
        try (TestCabinet cabinet = TestCabinet.standard().adjust("games.enabled", "lander")) {
            PlayMode game = (PlayMode) cabinet.startGame().advance(1500).state().mode();
            Object hash = cabinet.report().get("hash");

            cabinet.press(TEST).press(DOWN).press(SLAM).advance(20_000).press(TEST);
            assertThat(game.playedMicros()).isEqualTo(1_500_000);
            assertThat(game.play().hash()).isEqualTo(HexFormat.fromHexDigitsToLong((String) hash));

            cabinet.advance(3500);
            assertThat(cabinet.state().mode()).isSameAs(game);
            assertThat(game.playedMicros()).isGreaterThan(1_500_000);
            assertThat(cabinet.events("game-over")).isEmpty();
        }
    }

    @Test
    void aGameThatBreaksUnderTheMenuIsRefundedAndTheMenuStays() {
        try (TestCabinet cabinet = TestCabinet.standard().adjust("games.enabled", "lander")) {
            cabinet.startGame()
                    .press(TEST)
                    .notice(new Fault(
                            Fault.Kind.GAME,
                            "lander",
                            Text.plain("Its view failed"),
                            new FaultEffect.GameFailed("lander")));
            assertThat(cabinet.report().fields())
                    .containsEntry("mode", "operator")
                    .containsEntry("credits", 1);
            assertThat(cabinet.press(TEST).report().get("mode")).isEqualTo("attract");
        }
    }

    @Test
    void afterATimeOutThePausedGameWaitsForItsPlayer() {
        try (TestCabinet cabinet = TestCabinet.standard().adjust("games.enabled", "lander")) {
            PlayMode game = (PlayMode) cabinet.startGame().state().mode();
            cabinet.press(TEST).advance(300_000);
            assertThat(game.playedMicros()).isZero();

            assertThat(cabinet.press(START).advance(3000).state().mode()).isSameAs(game);
        }
    }

    @Test
    void aPausedGameWhosePlayerNeverComesBackIsRefunded() {
        try (TestCabinet cabinet = TestCabinet.with(new Notepad("pad"))) {
            cabinet.startGame().advance(11_000).press(TEST).advance(781_000);

            assertThat(cabinet.events("game-over"))
                    .extracting(over -> over.get("reason"))
                    .containsExactly("interrupted");
            assertThat(cabinet.report().get("credits")).isEqualTo(1);
        }
    }

    @Test
    void aPausedGameIsRefundedBeforeARestart() {
        try (TestCabinet cabinet = TestCabinet.with(new Notepad("pad"))) {
            new Hand(cabinet.startGame().advance(11_000))
                    .open("Utilities", "Restart")
                    .yes();

            assertThat(cabinet.report().get("credits")).isEqualTo(1);
        }
    }
}
