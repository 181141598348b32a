package tiltbox.core.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.io.Input.COIN1;
import static tiltbox.hal.io.Input.DOOR;
import static tiltbox.hal.io.Input.DOWN;
import static tiltbox.hal.io.Input.SERVICE;
import static tiltbox.hal.io.Input.SLAM;
import static tiltbox.hal.io.Input.START;
import static tiltbox.hal.io.Input.TILT;
import static tiltbox.hal.io.Input.UP;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.hal.io.FittedParts;
import tiltbox.kit.Hand;
import tiltbox.kit.TestCabinet;

/** Every page that takes test coins, left open for players to find. */
class CoinTestsTest {
    private final TestCabinet cabinet = TestCabinet.standard().adjust("games.enabled", "lander");
    private final Hand hand = new Hand(cabinet);

    private void open(String page) {
        switch (page) {
            case "Set-up" -> hand.open("Utilities", "Set up this cabinet", "2. Drop each coin");
            case "Outputs" -> hand.open("Tests", page, "Lockout", "Lockout");
            default -> hand.open("Tests", page);
        }
    }

    private void fitDoor() {
        cabinet.notice(new FittedParts(Set.of(START, COIN1, DOOR), false, true, 150))
                .hold(DOOR)
                .advance(1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Switches", "Coin mech", "Outputs", "Set-up"})
    void withNoDoorACoinAfterTheFirstMinuteIsAPlayersAndGetsItsGame(String page) {
        open(page);
        cabinet.advance(50_000).insertCoin().press(UP).press(DOWN).press(TILT).advance(10_000);
        assertThat(cabinet.events("coin-test")).hasSize(1);

        cabinet.insertCoin().press(START);

        assertThat(cabinet.report().fields()).containsEntry("mode", "game").containsEntry("cash", 25L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Switches", "Coin mech", "Outputs", "Set-up"})
    void theMinuteAfterTheDoorShutsIsForTryingACoin(String page) {
        fitDoor();
        open(page);
        cabinet.advance(100_000).release(DOOR).advance(58_000).insertCoin();
        assertThat(cabinet.events("coin-test")).hasSize(1);

        assertThat(cabinet.advance(2000).insertCoin().report().fields())
                .containsEntry("mode", "attract")
                .containsEntry("credits", 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Switches", "Coin mech", "Outputs", "Set-up"})
    void coinsAndKnocksDoNotKeepATestOpenBehindADoorThatReadsOpen(String page) {
        fitDoor();
        open(page);
        cabinet.advance(170_000).insertCoin().press(TILT).press(SLAM);
        assertThat(cabinet.events("coin-test")).hasSize(1);

        assertThat(cabinet.advance(10_000).report().get("mode")).isEqualTo("attract");
    }

    @Test
    void aCoinThatIsStillPulsingWhenTheMinuteEndsIsNotSplit() {
        open("Switches");
        cabinet.advance(59_600);
        for (int pulse = 0; pulse < 10; pulse++) {
            cabinet.insertCoin();
        }
        assertThat(cabinet.events("coin-test")).hasSize(10);
        assertThat(cabinet.advance(1000).insertCoin().events("coin")).hasSize(1);
    }

    @Test
    void startDoesNotKeepTheSwitchTestOpenAndServiceDoes() {
        fitDoor();
        open("Switches");
        cabinet.advance(170_000).press(SERVICE).advance(170_000).press(START);
        assertThat(cabinet.report().get("mode")).isEqualTo("operator");

        assertThat(cabinet.advance(10_000).report().get("mode")).isEqualTo("attract");
    }

    @Test
    void serviceGivesALapsedTestAnotherMinute() {
        open("Coin mech");
        cabinet.advance(70_000).press(SERVICE).advance(50_000).insertCoin();

        assertThat(cabinet.events("coin-test")).hasSize(1);
        assertThat(cabinet.report().get("credits")).isEqualTo(0);
    }
}
