package tiltbox.games.sprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tiltbox.hal.io.Input.B;
import static tiltbox.hal.io.Input.LEFT;
import static tiltbox.hal.io.Input.RIGHT;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.ShoveDirection;
import tiltbox.kit.TestCabinet;
import tiltbox.kit.TestCabinet.Heard;
import tiltbox.physics.sprint.SprintStudy;
import tiltbox.physics.sprint.TapSource;
import tiltbox.ui.games.sprint.SprintLook;

/** Sprint as it is played, from the coin to the end of the game. */
class SprintRulesTest {
    private final TestCabinet cabinet = TestCabinet.with(new SprintLook());

    @AfterEach
    void switchOff() {
        cabinet.close();
    }

    private int racesEnded() {
        return cabinet.events("finish").size()
                + cabinet.events("did-not-finish").size();
    }

    /** Waggles from now until a race ends. */
    private void waggle(TapSource hand) {
        long from = cabinet.micros();
        int ended = racesEnded();
        for (int tap = 0; racesEnded() == ended; tap++) {
            cabinet.advance((from + hand.nextTap() - cabinet.micros()) / 1000.0);
            cabinet.release(tap % 2 == 0 ? RIGHT : LEFT).hold(tap % 2 == 0 ? LEFT : RIGHT);
        }
        cabinet.advance(20).release(LEFT).release(RIGHT);
    }

    private Heard race(TapSource hand) {
        cabinet.untilEvent("go", 10_000);
        waggle(hand);
        return cabinet.events("finish").getLast();
    }

    private Heard raceWithTheRuler() {
        cabinet.hold(B).untilEvent("finish", 25_000).release(B);
        return cabinet.events("finish").getLast();
    }

    private Heard gameOver() {
        return cabinet.untilEvent("game-over", 60_000).events("game-over").getLast();
    }

    /** Rocks the cabinet from side to side, under a 500 Hz sensor. */
    private void rock(double hz, double seconds) {
        for (int millis = 0; millis < 1000 * seconds; millis += 2) {
            cabinet.accel(1.5 * Math.sin(2 * Math.PI * hz * millis / 1000), 0, 9.81)
                    .advance(2);
        }
    }

    @Test
    void aCreditBuysThreeRacesAndTheBestCounts() {
        cabinet.startGame();

        race(TapSource.human(9, 1));
        Heard best = race(TapSource.human(14, 2));
        race(TapSource.human(11, 3));

        Heard over = gameOver();
        assertThat(cabinet.events("go")).hasSize(3);
        assertThat(cabinet.events("finish"))
                .extracting(finish -> finish.get("cheat"))
                .containsOnly(false);
        assertThat(over.number("score")).isCloseTo(1000 * best.number("seconds"), within(1e-6));
        assertThat(over.get("reason")).isEqualTo("finished");
    }

    @Test
    void theGunComesThreeSecondsInAndTheCabinetRunsTheStudysRace() {
        long began = cabinet.adjust("sprint.races", 1).startGame().micros();

        Heard finish = race(TapSource.steady(7));

        assertThat(cabinet.events("go").getFirst().micros() - began).isEqualTo(3_000_000);
        assertThat(finish.number("seconds")).isCloseTo(SprintStudy.seconds(7).orElseThrow(), within(0.0006));
        assertThat(finish.get("taps")).isEqualTo(TapSource.steady(7).race().taps());
        assertThat(finish.get("cheat")).as("a metronome is autofire").isEqualTo(true);
        gameOver();
        assertThat(cabinet.events("go")).hasSize(1);
    }

    @Test
    void wagglingBeforeTheGunNeitherHelpsNorHarms() {
        cabinet.startGame();

        waggle(TapSource.steady(10));

        assertThat(cabinet.events("finish").getFirst().number("seconds"))
                .isCloseTo(SprintStudy.seconds(10).orElseThrow(), within(0.0006));
    }

    @Test
    void oneSideAloneGetsNowhere() {
        cabinet.startGame().untilEvent("go", 4000);

        for (int i = 0; i < 101; i++) {
            cabinet.press(LEFT);
        }

        assertThat(cabinet.report().number("metres")).isBetween(1.0, 2.0);
        assertThat(cabinet.events("did-not-finish")).hasSize(1);
    }

    @Test
    void theRulerIsFastAndMarked() {
        cabinet.startGame();

        Heard finish = raceWithTheRuler();

        assertThat(finish.number("seconds")).isBetween(9.5, 9.7);
        assertThat(finish.get("cheat")).isEqualTo(true);
        assertThat(gameOver().number("score")).isEqualTo(9529);
    }

    @Test
    void lettingGoDuringTheWarningLeavesTheRaceClean() {
        cabinet.startGame().untilEvent("go", 4000);

        cabinet.hold(B)
                .advance(495)
                .release(B)
                .advance(100)
                .hold(B)
                .advance(495)
                .release(B);
        waggle(TapSource.human(12, 1));
        cabinet.untilEvent("go", 10_000).hold(B).advance(510).release(B);
        waggle(TapSource.human(12, 1));

        assertThat(cabinet.events("finish"))
                .extracting(finish -> finish.get("cheat"))
                .containsExactly(false, true);
    }

    @Test
    void aCleanRaceCountsBeforeFasterMarkedOnes() {
        cabinet.startGame();

        raceWithTheRuler();
        Heard clean = race(TapSource.human(10, 1));
        raceWithTheRuler();

        assertThat(gameOver().number("score")).isCloseTo(1000 * clean.number("seconds"), within(1e-6));
    }

    @Test
    void aPlayerWhoWalksAwayScoresNothing() {
        cabinet.startGame().untilEvent("go", 4000).advance(9990);
        assertThat(racesEnded()).isZero();
        cabinet.advance(20);
        assertThat(racesEnded()).isOne();

        Heard over = gameOver();

        assertThat(over.number("score")).isZero();
        assertThat(over.get("reason")).isEqualTo("abandoned");
        assertThat(cabinet.events("finish")).isEmpty();
    }

    @Test
    void theTiltBobIsIgnoredButASlamEndsTheGame() {
        cabinet.startGame().untilEvent("go", 4000);

        for (int i = 0; i < 5; i++) {
            cabinet.press(Input.TILT).shove(ShoveDirection.RIGHT, 1.3).advance(1200);
        }
        assertThat(cabinet.events()).extracting(Heard::name).doesNotContain("tilt-warning", "tilt", "game-over");

        cabinet.press(Input.SLAM);
        assertThat(cabinet.events("game-over").getFirst().get("reason")).isEqualTo("slam");
    }

    @Test
    void rockingTheCabinetRunsTheRaceInShakeMode() {
        cabinet.adjust("sprint.shake", "on").startGame();

        rock(0, 2);
        rock(5, 14);

        assertThat(cabinet.events("shake-off")).isEmpty();
        assertThat(cabinet.events("finish").getFirst().number("seconds"))
                .isCloseTo(SprintStudy.seconds(10).orElseThrow(), within(0.15));
    }

    @Test
    void rockingDoesNothingOtherwise() {
        cabinet.startGame();

        rock(0, 2);
        rock(5, 3);

        assertThat(cabinet.report().number("metres")).isZero();
    }

    @Test
    void shakeModeWithNoSensorSaysSoAndGivesWayToTheStick() {
        long began = cabinet.adjust("sprint.shake", "on").startGame().micros();

        Heard finish = race(TapSource.human(12, 1));

        assertThat(cabinet.events("shake-off")).extracting(Heard::micros).containsExactly(began + 2_000_000);
        assertThat(finish.number("seconds")).isLessThan(12);
    }

    @Test
    void aSensorThatDiesInMidRaceHandsOverToTheStick() {
        cabinet.adjust("sprint.shake", "on").startGame();
        rock(0, 2);
        rock(5, 5);

        waggle(TapSource.human(12, 1));

        assertThat(cabinet.events("shake-off")).hasSize(1);
        assertThat(cabinet.events("finish")).hasSize(1);
    }
}
