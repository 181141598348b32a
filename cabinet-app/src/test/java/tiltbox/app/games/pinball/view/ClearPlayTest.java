package tiltbox.app.games.pinball.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Size;
import tiltbox.app.display.TextBox;
import tiltbox.app.games.Play;
import tiltbox.app.games.Setup;
import tiltbox.app.games.Signal;
import tiltbox.app.games.Stage;
import tiltbox.app.games.nudge.Awards;
import tiltbox.app.games.nudge.NudgeGame;
import tiltbox.app.games.nudge.NudgeRules;
import tiltbox.app.games.nudge.view.NudgeLook;
import tiltbox.app.games.pinball.Callout;
import tiltbox.app.kit.Studio;
import tiltbox.app.look.Surroundings;
import tiltbox.app.sound.Speaker;

/** A player can see the table while a ball is live, and read what is on it. */
class ClearPlayTest {
    private final NudgeGame game = new NudgeGame();
    private final Play<NudgeRules> play =
            new Play<>(game, Setup.standard(game, 3), Stage.unrecorded(Speaker.SILENT)).piloted();
    private final NudgeRules rules = play.rules();
    private final PinballView view = (PinballView) new NudgeLook().view(rules, new Surroundings(true, false, 0, 0));

    /** The table's place is in canvas units. */
    @ParameterizedTest
    @CsvSource({"640, 360, 474, 0, 1304", "320, 256, 340, 0, 910", "360, 640, 0, 186, 563"})
    void newsIsInWordsFromItsFirstFrameToItsLastAndNeverOnTheTable(
            int width, int height, double left, double top, double right) {
        var table = new TextBox("the table", left, top, right, Canvas.HEIGHT, 0, false);
        Set<Callout> seen = new HashSet<>();
        for (long micros = 0; rules.outcome() == null && !seen.contains(Callout.WARNING); micros += 1000) {
            play.advanceTo(micros);
            Callout news = rules.show().callout();
            long age = rules.show().calloutAge();
            boolean rolling = rules.live() && rules.trough().waited() == 0;
            if (news == null || !rolling || seen.contains(news) || (age % 400 != 0 && age != Callout.SHOWN - 1)) {
                continue;
            }
            List<TextBox> texts = Studio.screen().read(new Size(width, height), canvas -> view.draw(canvas, 1));
            assertThat(texts).as("%s at %d ms", news.words(), age).noneMatch(table::overlaps);
            assertThat(texts).extracting(TextBox::text).contains(news.words());
            assertThat(Studio.faults(texts))
                    .as("%s at %d ms", news.words(), age)
                    .isEmpty();
            if (age == Callout.SHOWN - 1 && seen.add(news) && news.equals(Awards.JACKPOT)) {
                play.input(micros, Signal.RING, 1);
            }
        }
        assertThat(seen).contains(Awards.MULTIBALL, Awards.JACKPOT, Awards.SUPER_JACKPOT, Callout.WARNING);
    }

    @Test
    void insertsAreLetteredAsLargeAsAnyTextOnAWideScreen() {
        Studio.screen().draw(new Size(1280, 720), canvas -> view.draw(canvas, 1));
        assertThat(view.insertLetters()).isGreaterThanOrEqualTo(Canvas.SMALL_TEXT);
    }
}
