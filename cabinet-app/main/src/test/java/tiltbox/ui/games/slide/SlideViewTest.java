package tiltbox.ui.games.slide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Signal;
import tiltbox.games.slide.SlideRules;
import tiltbox.games.sound.Speaker;
import tiltbox.kit.Studio;
import tiltbox.ui.display.Screenshot;
import tiltbox.ui.display.Size;
import tiltbox.ui.display.TextBox;
import tiltbox.ui.look.GameView;
import tiltbox.ui.look.ViewContext;

class SlideViewTest {
    private static final Size SMALL = new Size(640, 480);
    private static final ViewContext LOW_RECORD = new ViewContext(true, false, 40_000, 2000);

    private final SlideLook look = new SlideLook();
    private final GameRun<SlideRules> play =
            new GameRun<>(look.game(), GameSetup.standard(look.game(), 7), GameOutputs.unrecorded(Speaker.SILENT));
    private final GameView view = look.view(play.rules(), LOW_RECORD);

    private List<String> words() {
        return Studio.screen().read(SMALL, canvas -> view.draw(canvas, 1)).stream()
                .map(TextBox::text)
                .toList();
    }

    @Test
    void everyStageOfAGameCanBeRead() {
        play.piloted();
        for (long millis : new long[] {0, 900, 5600, 20_000, 33_000, 60_000}) {
            play.advanceTo(1000 * millis);
            Studio.assertReadable(millis + " ms into a game", canvas -> view.draw(canvas, 0.5));
        }
    }

    @Test
    void theDialSaysNowExactlyWhenTheGaugeDoes() {
        play.input(0, Signal.A, 1);
        int cues = 0;
        for (long millis = 1000; millis < 2500; millis += 100) {
            play.advanceTo(1000 * millis);
            boolean now = play.rules().evacuation().slide().gauge().now(1);
            cues += now ? 1 : 0;
            assertThat(words()).contains(now ? "NOW" : "WAIT").doesNotContain(now ? "WAIT" : "NOW");
        }
        assertThat(cues).isBetween(2, 3);
    }

    @Test
    void aLandingBeyondTheRecordIsAnnounced() {
        play.piloted();
        for (long millis = 0; play.rules().latest() == null; millis += 100) {
            play.advanceTo(1000 * millis);
        }

        assertThat(words()).contains("NEW RECORD!");
    }

    @Test
    void aFreshViewDrawsWhatOneThatWatchedAllAlongDoes() {
        play.piloted();
        for (long seconds = 1; seconds <= 9; seconds++) {
            play.advanceTo(1_000_000 * seconds);
            words();
        }
        GameView fresh = look.view(play.rules(), LOW_RECORD);

        Screenshot watched = Studio.screen().photograph(SMALL, canvas -> view.draw(canvas, 1));
        Screenshot first = Studio.screen().photograph(SMALL, canvas -> fresh.draw(canvas, 1));

        int differing = 0;
        for (int pixel = 0; pixel < 640 * 480; pixel++) {
            differing += watched.colourAt(pixel % 640, pixel / 640) == first.colourAt(pixel % 640, pixel / 640) ? 0 : 1;
        }
        assertThat(differing).isZero();
    }
}
