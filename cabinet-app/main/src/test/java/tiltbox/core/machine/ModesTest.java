package tiltbox.core.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.io.Input.A;
import static tiltbox.hal.io.Input.DOWN;
import static tiltbox.hal.io.Input.FLIP_LEFT;
import static tiltbox.hal.io.Input.FLIP_RIGHT;
import static tiltbox.hal.io.Input.RIGHT;
import static tiltbox.hal.io.Input.START;

import java.util.List;
import org.junit.jupiter.api.Test;
import tiltbox.games.Signal;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Output;
import tiltbox.kit.Braggart;
import tiltbox.kit.Notepad;
import tiltbox.kit.Studio;
import tiltbox.kit.TestCabinet;
import tiltbox.kit.TestCabinet.Heard;
import tiltbox.ui.display.Size;

class ModesTest {
    private final Notepad first = new Notepad("first");
    private final Notepad second = new Notepad("second");

    private static List<Object> field(TestCabinet cabinet, String event, String field) {
        return cabinet.events(event).stream().map(heard -> heard.get(field)).toList();
    }

    @Test
    void aCoinAndStartPlayAGameThatEndsInAttractMode() {
        TestCabinet cabinet = TestCabinet.with(first).press(START);
        assertThat(cabinet.events("game-start")).isEmpty();

        cabinet.startGame();
        assertThat(cabinet.report().fields()).containsEntry("mode", "game").containsEntry("credits", 0);

        cabinet.press(DOWN);
        assertThat(cabinet.report().fields()).containsEntry("mode", "attract").containsEntry("cash", 25L);
        assertThat(cabinet.events()).extracting(Heard::name).containsExactly("coin", "game-start", "game-over");
    }

    @Test
    void aButtonHeldThroughTheCardIsHeardButNotTheOneThatSkipsIt() {
        TestCabinet.with(first).insertCoin().press(START).hold(Input.UP).hold(A).advance(20);

        assertThat(first.notes().of(Signal.UP)).containsExactly(new Notepad.Note(0, 0, Signal.UP, 1));
        assertThat(first.notes().of(Signal.A)).isEmpty();
    }

    @Test
    void startAddsPlayersAtTheirPriceUntilTheGameIsFull() {
        TestCabinet cabinet = TestCabinet.with(first).adjust("first.price", 2);
        for (int coin = 0; coin < 7; coin++) {
            cabinet.insertCoin();
        }

        cabinet.press(START).press(START).press(START).advance(5000);

        assertThat(first.notes().of(Signal.JOINED))
                .extracting(Notepad.Note::value)
                .containsExactly(1);
        assertThat(cabinet.report().get("credits")).isEqualTo(3);
    }

    @Test
    void theChoiceCountsDownOncePaidAndBeginsTheGameShown() {
        TestCabinet cabinet =
                TestCabinet.with(first, second).insertCoin().press(START).press(RIGHT);
        assertThat(cabinet.report().get("mode")).isEqualTo("select");

        cabinet.untilEvent("game-start", 21_000);

        assertThat(field(cabinet, "game-start", "game")).containsExactly("second");
    }

    @Test
    void browsingSpendsNobodysCredit() {
        TestCabinet cabinet = TestCabinet.with(first, second).insertCoin().press(RIGHT);
        assertThat(cabinet.report().get("mode")).isEqualTo("select");

        cabinet.advance(30_000);

        assertThat(cabinet.report().fields()).containsEntry("mode", "attract").containsEntry("credits", 1);
    }

    @Test
    void attractModeShowsOnlyTheEnabledGames() {
        TestCabinet cabinet = TestCabinet.with(first, second, new Notepad("third"))
                .adjust("games.enabled", "Third, first")
                .advance(80_000);

        assertThat(field(cabinet, "demo", "game")).containsExactly("first", "third", "first");
    }

    @Test
    void theStartLampFlashesOnlyWhileStartWouldWork() {
        TestCabinet cabinet = TestCabinet.with(first).advance(1000);
        assertThat(cabinet.isOn(Output.START_LAMP)).isFalse();

        cabinet.insertCoin().advance(900);
        assertThat(cabinet.isOn(Output.START_LAMP)).isTrue();
        assertThat(cabinet.advance(500).isOn(Output.START_LAMP)).isFalse();
    }

    @Test
    void aBugInTheRulesReturnsTheCredit() {
        TestCabinet cabinet =
                TestCabinet.with(first).startGame().advance(20_000).press(FLIP_LEFT);

        assertRefunded(cabinet);
    }

    @Test
    void aBugInClosingAFinishedGameReturnsTheCredit() {
        // Its rules end without throwing, but with a null for a score.
        TestCabinet cabinet = TestCabinet.with(new Braggart(first, null)).startGame();

        assertRefunded(cabinet.advance(1000));
    }

    @Test
    void aBugInTheViewReturnsTheCreditAndTheFrameIsStillDrawn() {
        TestCabinet cabinet = TestCabinet.with(first).startGame().press(FLIP_RIGHT);

        assertThat(Studio.screen().read(new Size(640, 480), cabinet.screen()))
                .anyMatch(text -> text.text().equals("CREDITS 0") && !text.cutOff());

        assertRefunded(cabinet.advance(1));
    }

    private static void assertRefunded(TestCabinet cabinet) {
        assertThat(field(cabinet, "game-over", "reason")).containsExactly("fault");
        assertThat(field(cabinet, "fault", "code")).containsExactly("game");
        assertThat(cabinet.report().fields()).containsEntry("mode", "attract").containsEntry("credits", 1);
    }
}
