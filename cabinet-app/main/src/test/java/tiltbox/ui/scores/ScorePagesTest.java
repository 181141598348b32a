package tiltbox.ui.scores;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tiltbox.kit.Studio;
import tiltbox.ui.display.Size;
import tiltbox.ui.display.TextBox;

class ScorePagesTest {
    @Test
    void everyPageIsReadableOnEveryMonitor() {
        Scenes.all().forEach(Studio::assertReadable);
    }

    @Test
    void landscapeShowsBothBoardsAndPortraitTakesThemInTurn() {
        assertThat(texts("the second board", new Size(640, 480)))
                .contains("ALL-TIME BEST", "TODAY'S BEST", "1234.56 m");
        assertThat(texts("the longest scores", new Size(480, 640)))
                .contains("ALL-TIME BEST")
                .doesNotContain("TODAY'S BEST");
        assertThat(texts("the second board", new Size(480, 640)))
                .contains("TODAY'S BEST")
                .doesNotContain("ALL-TIME BEST");
    }

    private static List<String> texts(String scene, Size size) {
        return Studio.screen().read(size, Scenes.all().get(scene)).stream()
                .map(TextBox::text)
                .toList();
    }
}
