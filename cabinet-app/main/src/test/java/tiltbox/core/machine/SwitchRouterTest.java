package tiltbox.core.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.io.Input.A;
import static tiltbox.hal.io.Input.COIN1;
import static tiltbox.hal.io.Input.DOOR;
import static tiltbox.hal.io.Input.LEFT;
import static tiltbox.hal.io.Input.SERVICE;
import static tiltbox.hal.io.Input.SLAM;
import static tiltbox.hal.io.Input.START;
import static tiltbox.hal.io.Input.TILT;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tiltbox.games.Signal;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.io.FittedParts;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Output;
import tiltbox.hal.io.ShoveDirection;
import tiltbox.hal.text.Text;
import tiltbox.kit.Notepad;
import tiltbox.kit.Notepad.Note;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;

class SwitchRouterTest {
    private final Notepad game = new Notepad("notes");

    private TestCabinet fittedWith(Input... switches) {
        return TestCabinet.with(game).notice(new FittedParts(Set.of(switches), false, false, 150));
    }

    @Test
    void aPressActsInTheStepOfItsTimestamp() {
        // At 120 steps a second, the third step runs from 16.67 to 25 ms.
        TestCabinet.with(game).startGame().advance(24.96).hold(A).advance(8.04).release(A);

        assertThat(game.notes().of(Signal.A))
                .containsExactly(new Note(2, 24_900, Signal.A, 1), new Note(3, 33_000, Signal.A, 0));
    }

    @Test
    void everyTouchOfTheRingCountsEvenIfOnlyItsOpeningWasSeen() {
        TestCabinet cabinet = TestCabinet.with(game).startGame();

        cabinet.hold(TILT).advance(1).release(TILT).advance(500).release(TILT);

        assertThat(game.notes().of(Signal.RING)).extracting(Note::value).containsExactly(1, 2);
    }

    @Test
    void aRattlingSlamEndsTheGameOnceAndPaidCreditsStay() {
        TestCabinet cabinet = TestCabinet.with(game).insertCoin().startGame();

        cabinet.hold(COIN1).press(SLAM).release(COIN1).press(SLAM).advance(1000);

        assertThat(cabinet.events("slam")).hasSize(1);
        assertThat(cabinet.events("game-over"))
                .singleElement()
                .matches(over -> over.get("reason").equals("slam"));
        assertThat(cabinet.report().get("credits")).isEqualTo(1);
    }

    @Test
    void theSimulatedPlateDecidesOnlyWhereThereIsNoRealOne() {
        TestCabinet desktop =
                TestCabinet.with(game).shove(ShoveDirection.RIGHT, 1.5).advance(1000);
        assertThat(desktop.events("slam")).isEmpty();

        assertThat(desktop.shove(ShoveDirection.RIGHT, 2.2).advance(1000).events("slam"))
                .hasSize(1);
        assertThat(fittedWith(SLAM)
                        .shove(ShoveDirection.RIGHT, 2.2)
                        .advance(1000)
                        .events("slam"))
                .isEmpty();
    }

    @Test
    void serviceNeedsTheDoorOpenAndTheDoorsMovementIsNoSlam() {
        TestCabinet cabinet = fittedWith(DOOR, SLAM).press(SERVICE);
        assertThat(cabinet.report().get("credits")).isEqualTo(0);

        cabinet.hold(DOOR).press(SLAM).press(SERVICE).release(DOOR).advance(300).press(SLAM);
        assertThat(cabinet.report().get("credits")).isEqualTo(1);
        assertThat(cabinet.events("slam")).isEmpty();

        assertThat(cabinet.advance(2000).press(SLAM).events("slam")).hasSize(1);
    }

    @Test
    void aSwitchStuckFromBootIsNamedAndIgnoredUntilItOpens() {
        TestCabinet cabinet = new TestCabinet(new GameCatalogue(List.of(game)), null, Speaker.SILENT);
        cabinet.hold(START).hold(SLAM).advance(2000).insertCoin().advance(1000);

        assertThat(cabinet.events("fault"))
                .extracting(fault -> fault.get("subject"))
                .containsExactly("start", "slam");
        assertThat(cabinet.report().fields()).containsEntry("mode", "attract").containsEntry("credits", 1);

        cabinet.release(START).release(SLAM).advance(50).press(START);
        assertThat(cabinet.events("slam")).isEmpty();
        assertThat(cabinet.state().faults().active()).isEmpty();
        assertThat(cabinet.report().get("mode")).isEqualTo("game");
    }

    @Test
    void aSlamSwitchThatSticksDoesNotSwallowEveryCoin() {
        TestCabinet cabinet = TestCabinet.with(game).hold(SLAM).advance(7000).insertCoin();

        assertThat(cabinet.report().get("credits")).isEqualTo(1);
    }

    @Test
    void theStickShovesAndLeavesTheCabinetAtRest() {
        TestCabinet.with(game).startGame().press(LEFT).advance(500);

        List<Note> motion = game.notes().of(Signal.MOTION_X);
        long velocity = 0;
        for (int i = 1; i < motion.size(); i++) {
            velocity += motion.get(i - 1).value()
                    * (motion.get(i).micros() - motion.get(i - 1).micros())
                    / 1000;
        }
        assertThat(motion.getFirst().value()).isEqualTo(-349); // (1200 N − 728 N) / 135 kg
        assertThat(motion.getLast().value()).isZero();
        assertThat(velocity).isZero();
    }

    @Test
    void coinsAreLockedOutWhileTheirLineCannotBeRead() {
        TestCabinet cabinet = TestCabinet.with(game);
        assertThat(cabinet.isOn(Output.LOCKOUT)).isTrue();

        cabinet.notice(new Fault(Fault.Kind.GPIO, "coin1", Text.plain("only its subject names a coin")))
                .advance(10);
        assertThat(cabinet.isOn(Output.LOCKOUT)).isTrue();

        Fault busy =
                new Fault(Fault.Kind.GPIO, "left slot", Text.plain("busy"), new FaultEffect.SwitchUnread(Input.COIN1));
        cabinet.notice(busy).advance(10);
        assertThat(cabinet.isOn(Output.LOCKOUT)).isFalse();

        cabinet.notice(busy.over()).advance(10);
        assertThat(cabinet.isOn(Output.LOCKOUT)).isTrue();
    }
}
