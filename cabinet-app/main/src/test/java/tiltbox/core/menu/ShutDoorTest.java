package tiltbox.core.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.io.Input.A;
import static tiltbox.hal.io.Input.COIN1;
import static tiltbox.hal.io.Input.DOOR;
import static tiltbox.hal.io.Input.DOWN;
import static tiltbox.hal.io.Input.RIGHT;
import static tiltbox.hal.io.Input.SERVICE;
import static tiltbox.hal.io.Input.SLAM;
import static tiltbox.hal.io.Input.START;
import static tiltbox.hal.io.Input.TEST;
import static tiltbox.hal.io.Input.UP;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.core.machine.MenuMode;
import tiltbox.games.RulesInForce;
import tiltbox.hal.io.FittedParts;
import tiltbox.hal.io.Output;
import tiltbox.kit.Hand;
import tiltbox.kit.Studio;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;
import tiltbox.ui.display.Size;
import tiltbox.ui.display.TextBox;

/** What somebody without the key can do with a menu that was left open. */
class ShutDoorTest {
    private final TestCabinet cabinet = TestCabinet.standard()
            .adjust("cabinet.name", "BAR")
            .notice(new FittedParts(Set.of(START, COIN1, DOOR, SLAM), false, true, 150))
            .hold(DOOR)
            .advance(1000);
    private final Hand hand = new Hand(cabinet);

    private Object mode() {
        return cabinet.report().get("mode");
    }

    private List<String> words() {
        return Studio.screen().read(new Size(384, 216), cabinet.screen()).stream()
                .map(TextBox::text)
                .toList();
    }

    @Test
    void theMenuClosesAMinuteAfterTheDoorWhateverIsPressed() {
        hand.open().cabinet().release(DOOR);
        for (int second = 0; second < 59; second++) {
            cabinet.press(second % 2 == 0 ? UP : DOWN)
                    .press(SERVICE)
                    .press(TEST)
                    .advance(700);
        }
        assertThat(mode()).isEqualTo("operator");

        assertThat(cabinet.advance(1000).report().fields())
                .containsEntry("mode", "attract")
                .containsEntry("credits", 0);
    }

    @Test
    void freePlayCannotBeTurnedOnAndTheScreenSaysWhyAndForHowLong() {
        hand.open().cabinet().release(DOOR).advance(18_000);
        hand.choose("Adjustments", "Pricing", "Free play", "On");

        assertThat(cabinet.state().till().freePlay()).isFalse();
        assertThat(words())
                .contains("Open the door first", "The door is shut, so nothing can be changed. Closing in 42 s");

        cabinet.hold(DOOR).advance(600);
        hand.press(A);
        assertThat(cabinet.state().till().freePlay()).isTrue();
        assertThat(cabinet.advance(100_000).report().get("mode")).isEqualTo("operator");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Bookkeeping/Collect",
                "Utilities/Reset audits",
                "Utilities/Reset adjustments",
                "Utilities/Clear the fault log",
                "Utilities/Restart",
                "Utilities/Shut down",
                "Utilities/High scores/Reset all scores",
                "Adjustments/Presets/Home",
                "Tests/Outputs/Coin meter",
                "Adjustments/Pricing/Credit price",
                "Adjustments/Cabinet/Name",
                "Adjustments/Cabinet/Date and time",
                "Adjustments/Cabinet/Menu PIN"
            })
    void noQuestionIsAnsweredAndNoWheelSaved(String path) {
        Object page = hand.open(path.split("/", -1)).press(UP, RIGHT).page();
        int events = cabinet.release(DOOR).events().size();

        hand.press(A, START, A).cabinet().advance(500);

        assertThat(hand.page()).isSameAs(page);
        assertThat(cabinet.events()).hasSize(events);
        assertThat(cabinet.state().adjustments().differences()).containsOnlyKeys("cabinet.name");
        assertThat(cabinet.pulses(Output.METER)).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Utilities/Back up",
                "Utilities/Restore",
                "League/Join from a USB stick",
                "Bookkeeping/Export to a USB stick",
                "Adjustments/Games on offer/Nudge",
                "Tests/Outputs/Knocker"
            })
    void noLineThatActsAtOnceDoesSo(String path) {
        hand.open().cabinet().release(DOOR);
        hand.choose(path.split("/", -1));

        assertThat(((MenuMode) cabinet.state().mode()).refusal()).hasToString("Open the door first");
        assertThat(hand.labels()).contains(path.substring(path.lastIndexOf('/') + 1));
        assertThat(cabinet.state().adjustments().differences()).containsOnlyKeys("cabinet.name");
    }

    @Test
    void rattlingTheDoorNeitherUnlocksTheMenuNorKeepsItOpen() {
        hand.open("Adjustments", "Pricing", "Free play").moveTo("On").cabinet().release(DOOR);
        for (int rattle = 0; rattle < 199; rattle++) {
            cabinet.advance(100).hold(DOOR).advance(100).press(A).release(DOOR);
        }

        assertThat(cabinet.state().till().freePlay()).isFalse();
        assertThat(cabinet.advance(400).report().get("mode")).isEqualTo("attract");
    }

    @Test
    void aHeldStickDoesNotKeepTheMenuOpenAndAChatteringOneOnlyForTenMinutes() {
        hand.open().cabinet().hold(DOWN).advance(181_000).release(DOWN);
        assertThat(mode()).isEqualTo("attract");

        hand.open();
        for (int minute = 0; minute < 10; minute++) {
            assertThat(mode()).isEqualTo("operator");
            cabinet.press(DOWN).advance(60_000);
        }
        assertThat(mode()).isEqualTo("attract");
    }

    @Test
    void playersButtonsKeepItOpenForHalfAnHourAtMost() {
        hand.open();
        for (int minute = 0; minute < 30; minute++) {
            assertThat(mode()).isEqualTo("operator");
            cabinet.press(UP).press(DOWN).advance(60_000);
        }
        assertThat(mode()).isEqualTo("attract");
    }

    @Test
    void aSwitchStuckOnOpenIsAFaultAndStopsExcusingSlamsButLetsTheOperatorIn() {
        assertThat(cabinet.press(SLAM).advance(3_601_000).events("slam")).isEmpty();
        assertThat(cabinet.events("fault"))
                .extracting(fault -> fault.get("subject"))
                .containsExactly("door");
        assertThat(cabinet.press(SLAM).events("slam")).hasSize(1);
        assertThat(hand.open().labels()).contains("Faults");

        assertThat(cabinet.release(DOOR).state().faults().active()).isEmpty();
    }

    @Test
    void aSwitchStuckOnShutIsExplainedWhenTestIsPressed() {
        cabinet.release(DOOR).advance(100).press(TEST);

        assertThat(mode()).isEqualTo("attract");
        assertThat(words()).contains("OPEN THE COIN DOOR FIRST");
    }

    @Test
    void anOlderRecordingKeepsTheMenuThatItHadAndANewOneStatesItsOwn() {
        cabinet.notice(RulesInForce.ORIGINAL);
        hand.open().cabinet().release(DOOR).advance(61_000);
        assertThat(mode()).isEqualTo("operator");

        cabinet.notice(GameCatalogue.standard().lineup().presentRules()).advance(61_000);
        assertThat(mode()).isEqualTo("attract");
    }
}
