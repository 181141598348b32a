package tiltbox.core.menu;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.games.sound.Speaker;
import tiltbox.kit.Hand;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;
import tiltbox.store.OfflineStore;

class PresetsTest {
    @TempDir
    Path data;

    /** One visit, between a start and a stop. Gives what then differs from the defaults. */
    private Map<String, String> visit(Consumer<Hand> work) {
        try (TestCabinet cabinet = new TestCabinet(GameCatalogue.standard(), data, Speaker.SILENT).advance(2000)) {
            work.accept(new Hand(cabinet));
            return cabinet.state().adjustments().differences();
        }
    }

    private Map<String, String> choose(String preset) {
        return visit(hand -> hand.open("Adjustments", "Presets", preset).yes());
    }

    /** Five balls is also what the Home preset sets. */
    private Map<String, String> adjustByHand() {
        return visit(hand -> hand.open("Adjustments", "Nudge", "Balls a game")
                .spell("5")
                .open("Adjustments", "Sound", "Attract sound")
                .spell("015"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Coin-op", "Tournament,Coin-op", "Home,Tournament", "Coin-op,Home,Tournament,Home,Coin-op"})
    void ownValuesComeBackAfterAnyPresetsAndRestarts(String presets) {
        Map<String, String> own = adjustByHand();
        for (String preset : presets.split(",", -1)) {
            assertThat(choose(preset)).isNotEqualTo(own);
        }

        assertThat(choose("Your own values")).hasSize(2).isEqualTo(own);
        visit(hand -> assertThat(hand.open("Adjustments", "Presets").labels()).doesNotContain("Your own values"));
        assertThat(new OfflineStore(data).settings()).isEqualTo(own);
        assertThat(new OfflineStore(data).logs().changes())
                .noneMatch(change -> change.key().startsWith("aside."));
    }

    @Test
    void aValueChangedUnderAPresetJoinsThemAndLosesNoOther() {
        adjustByHand();
        choose("Tournament");
        visit(hand -> hand.open("Adjustments", "Nudge", "Balls a game").spell("4"));
        choose("Coin-op");

        assertThat(choose("Your own values")).isEqualTo(Map.of("nudge.balls", "4", "sound.attract", "15"));
    }
}
