package tiltbox.app.games.sprint.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import tiltbox.app.games.Play;
import tiltbox.app.games.RulesInForce;
import tiltbox.app.games.Scoring;
import tiltbox.app.games.Setup;
import tiltbox.app.games.Signal;
import tiltbox.app.games.Stage;
import tiltbox.app.games.sprint.SprintGame;
import tiltbox.app.games.sprint.SprintRules;
import tiltbox.app.kit.Studio;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.View;
import tiltbox.app.replay.Champion;
import tiltbox.app.replay.Recording;
import tiltbox.app.sound.Speaker;

class SprintViewTest {
    private static final SprintLook LOOK = new SprintLook();
    private static final SprintGame GAME = LOOK.game();

    private static Play<SprintRules> play(Setup setup) {
        return new Play<>(GAME, setup, Stage.unrecorded(Speaker.SILENT));
    }

    private static Play<SprintRules> play(long seed) {
        return play(Setup.standard(GAME, seed));
    }

    /** With the widest initials. */
    private static Surroundings withRecord() {
        Play<SprintRules> play = play(3).piloted();
        Recording recording = new Recording(play);
        play.advanceTo(100_000_000);
        long record = play.rules().outcome().best(Scoring.MILLISECONDS);
        return new Surroundings(false, false, record, 0, new Champion("WWW", recording.replay()), false);
    }

    /** Checks the frame at each of these times, and gives all that they said. */
    private static Set<String> read(Play<SprintRules> play, Surroundings here, double... times) {
        View view = LOOK.view(play.rules(), here);
        Set<String> said = new TreeSet<>();
        for (double seconds : times) {
            play.advanceTo((long) (1e6 * seconds));
            Studio.assertReadable(seconds + " s into a sprint", canvas -> view.draw(canvas, 1));
            Studio.screen()
                    .read(Studio.MONITORS.getLast(), canvas -> view.draw(canvas, 1))
                    .forEach(text -> said.add(text.text()));
        }
        return said;
    }

    @Test
    void aGameWithGhostsIsReadable() {
        Set<String> said = read(play(7).piloted(), withRecord(), 0, 2.5, 3.1, 12, 14.7, 17, 24);

        assertThat(said).contains("ON YOUR MARKS", "SET", "GO!", "RECORD WWW", "LAST RACE", "SECOND PLACE", "2 / 3");
    }

    @Test
    void aRecordWithNoGhostCanStillBeBeaten() {
        assertThat(read(play(7).piloted(), new Surroundings(true, false, 12_000, 0), 1, 17))
                .contains("TAP LEFT, RIGHT", "NEW RECORD!", "PRO");
    }

    @Test
    void theRulerWarnsBeforeItMarks() {
        Play<SprintRules> play = play(1);
        play.input(4_000_000, Signal.B, 1);

        assertThat(read(play, withRecord(), 4.3, 6, 17)).contains("THE RULER CHEATS", "* RULER", "* WITH THE RULER");
    }

    @Test
    void aPlayerInTroubleIsToldWhatToDo() {
        Setup standard = Setup.standard(GAME, 1);
        Play<SprintRules> play = play(new Setup(1, standard.adjustments().with("sprint.shake", "on"), 0, 100));
        Surroundings here = withRecord();
        assertThat(read(play, here, 1, 2.5)).contains("ROCK THE CABINET", "ROCKING IS OFF");

        for (int edge = 1; edge <= 8; edge++) {
            play.input(6_000_000 + 50_000L * edge, Signal.LEFT, edge % 2);
        }

        assertThat(read(play, here, 6.5, 12.5, 17)).contains("LEFT, THEN RIGHT", "OR BE OUT IN 4", "DID NOT FINISH");
    }

    @Test
    void theLongestTimesOfAnOlderReplayFit() {
        Play<SprintRules> play =
                play(new Setup(1, Setup.standard(GAME, 1).adjustments(), 0, 150, RulesInForce.ORIGINAL));
        play.piloted(controls -> {
            boolean left = play.rules().race().steps() / 550 % 2 == 0;
            controls.press(Signal.LEFT, left && play.rules().secondsSinceGun() > 0);
            controls.press(Signal.RIGHT, !left);
        });
        play.advanceTo(250_000_000);
        Surroundings here = new Surroundings(false, false, 299_990, 0);
        read(play, here, 250);
        long micros = 250_000_000;
        while (play.rules().best() == null) {
            play.advanceTo(micros += 1_000_000);
        }

        assertThat(play.rules().best().seconds()).isGreaterThan(250);
        assertThat(read(play, here, micros / 1e6 + 3)).contains("* WITH AUTOFIRE");
    }

    @Test
    void theRecordsGhostRunsTheRecord() {
        Surroundings here = withRecord();

        Entrant ghost = new Field(GAME, play(1).rules(), here.champion()).rival();

        assertThat(ghost.name()).isEqualTo("RECORD WWW");
        assertThat(ghost.trail().metres(here.record() / 1000.0)).isCloseTo(100, within(0.01));
    }
}
