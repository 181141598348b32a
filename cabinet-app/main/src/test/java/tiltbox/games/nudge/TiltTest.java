package tiltbox.games.nudge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tiltbox.hal.io.ShoveDirection.LEFT;
import static tiltbox.hal.io.ShoveDirection.RIGHT;

import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.games.Signal;
import tiltbox.hal.io.Input;
import tiltbox.kit.TestCabinet;
import tiltbox.physics.pinball.table.PartKind;
import tiltbox.ui.games.nudge.NudgeLook;

/** Shoves and ring contacts from the wires inwards, so with the rounding that a paid game's motion gets. */
class TiltTest {
    private final TestCabinet cabinet = TestCabinet.with(new NudgeLook());

    @AfterEach
    void switchOff() {
        cabinet.close();
    }

    private void touchRing(int... atMillis) {
        long start = cabinet.micros();
        for (int at : atMillis) {
            cabinet.advance(at - (cabinet.micros() - start) / 1000.0);
            cabinet.hold(Input.TILT).advance(1).release(Input.TILT);
        }
        cabinet.advance(20);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0, 1, 0.495, 0, false",
        "2, 388, 1, 0.495, 0, false",
        "2, 777, 1, 0.871, 0, false",
        "4, 388, 1, 0.495, 0, false",
        "4, 777, 1, 1.373, 2, true",
        "2, 60, 1, 1.319, 2, true",
        "1, 0, 0.6, 0, 0, false",
        "1, 0, 1.2, 0.870, 0, false",
        "1, 0, 1.3, 1.084, 2, true",
        "1, 0, 1.35, 1.196, 2, true"
    })
    void theBobsClaimsHoldInAGame(int shoves, int gap, double strength, double peak, int warnings, boolean tilted) {
        cabinet.startGame().advance(100);
        for (int i = 0; i < shoves; i++) {
            cabinet.shove(RIGHT, strength).advance(gap);
        }
        var report = cabinet.advance(3000).report();
        assertThat(report.number("bobPeak")).isCloseTo(peak, within(0.005));
        assertThat(report.number("warnings")).isEqualTo(warnings);
        assertThat(report.get("tilted")).isEqualTo(tilted);
        assertThat(cabinet.events("tilt-warning")).hasSize(warnings);
        assertThat(cabinet.events("tilt")).hasSize(tilted ? 1 : 0);
    }

    @Test
    void oneShovesContactsOnARealRingAreOneWarning() {
        cabinet.startGame().advance(100);
        touchRing(0, 3, 320, 640, 960);
        assertThat(cabinet.events("tilt-warning")).hasSize(1);
        touchRing(2500 - 981);
        assertThat(cabinet.events("tilt-warning")).hasSize(2);
        assertThat(cabinet.events("tilt")).isEmpty();
    }

    @Test
    void theGapAndTheNumberOfWarningsAreAdjustments() {
        cabinet.adjust("tilt.gap", 300).adjust("tilt.warnings", 1).startGame().advance(100);
        touchRing(0, 3, 320, 640);
        assertThat(cabinet.events("tilt-warning")).hasSize(1);
        assertThat(cabinet.events("tilt")).hasSize(1);
    }

    @Test
    void theNextBallWaitsForAQuietBobAndStartsClean() {
        cabinet.startGame().advance(100).press(Input.DOWN).shove(LEFT, 1.35);
        for (int second = 0; second < 16; second++) {
            cabinet.advance(1000).shove(second % 2 == 0 ? LEFT : RIGHT, 1.35);
        }
        assertThat(cabinet.advance(3000).events("ball")).hasSize(1);
        var report = cabinet.untilEvent("ball", 5000).advance(3000).report();
        assertThat(cabinet.events("ball").getLast().number("number")).isEqualTo(2);
        assertThat(report.number("warnings")).isZero();
        assertThat(report.number("bobPeak")).isZero();
        assertThat(report.get("tilted")).isEqualTo(false);
        assertThat(cabinet.events("tilt")).hasSize(1);
    }

    @Test
    void theNextBallWaitsForARealRingTooButNotForEver() {
        var bench = new Workbench(Map.of(), true).drain();
        int touches = 0;
        while (!bench.rules.live()) {
            bench.set(Signal.RING, ++touches).advance(390);
        }
        assertThat(390 * touches).isBetween(20_000, 25_000);
        assertThat(bench.rules.tilt().warnings()).isZero();
    }

    @Test
    void aTiltKillsTheFlippersTheScoringTheSaveAndTheBonus() {
        var bench = new Workbench(Map.of("tilt.warnings", "0"));
        long score = bench.make(PartKind.DROP_TARGET, 0).score();
        bench.set(Signal.RING, 1).set(Signal.A, 1).advance(50).make(PartKind.DROP_TARGET, 1);
        assertThat(bench.rules.table().flipper(0).powered()).isFalse();
        bench.make(PartKind.SCOOP, 0).untilServed();
        assertThat(bench.rules.turns().ball()).isEqualTo(2);
        assertThat(bench.score()).isEqualTo(score);
        assertThat(bench.rules.table().flipper(0).powered()).isTrue();
    }

    @Test
    void besideARealRingTheSimulatedBobNeverWarnsAndStopsAdvisingWhenItIsWrong() {
        var bench = new Workbench(Map.of(), true);
        bench.set(Signal.MOTION_X, 600).advance(50).set(Signal.MOTION_X, -600).advance(50);
        assertThat(bench.rules.tilt().advises()).isTrue();
        bench.set(Signal.MOTION_X, 0).advance(3000);
        assertThat(bench.rules.tilt().peak()).isGreaterThan(1);
        assertThat(bench.rules.tilt().warnings()).isZero();
        assertThat(bench.rules.tilt().advises()).isFalse();
    }

    @Test
    void aSlamEndsTheGame() {
        cabinet.startGame().advance(100).shove(RIGHT, 2.2).advance(200);
        assertThat(cabinet.events("slam")).hasSize(1);
        assertThat(cabinet.events("game-over")).hasSize(1);
    }
}
