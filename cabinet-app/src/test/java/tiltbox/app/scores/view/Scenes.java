package tiltbox.app.scores.view;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tiltbox.app.display.Painter;
import tiltbox.app.games.Profile;
import tiltbox.app.games.Score;
import tiltbox.app.games.Scoring;
import tiltbox.app.look.Neon;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.Theme;
import tiltbox.app.replay.Toy;
import tiltbox.app.scores.Boards;
import tiltbox.app.scores.HighScore;
import tiltbox.app.scores.Placing;
import tiltbox.app.scores.Signing;
import tiltbox.app.sound.Speaker;
import tiltbox.hal.io.Input;

/** The score screens at their emptiest, their fullest and their widest. */
final class Scenes {
    private static final List<String> NAMES = List.of("WWW", "JIM", "", "R2D", "AL", "MWM", "ZOE");
    private static final LocalDate TODAY = LocalDate.of(2030, 5, 1);

    private Scenes() {}

    static Map<String, Painter> all() {
        Map<String, Painter> scenes = new LinkedHashMap<>();
        scenes.put("empty boards", board(Scoring.POINTS, 0, 0, 0, 0, 2));
        scenes.put("the longest scores", board(Scoring.POINTS, 10, 0, 9_999_999_990L, -987_654_320, 2));
        scenes.put("the second board", board(Scoring.CENTIMETRES, 7, 0, 123_456, -9000, 6));
        scenes.put("twenty times", board(Scoring.MILLISECONDS, 10, 10, 9580, 130, 2));
        scenes.put(
                "a new record", initials(Scoring.POINTS, Score.of(9_999_999_990L), 0, 1, false, Input.A, Input.RIGHT));
        scenes.put(
                "a marked time",
                initials(Scoring.MILLISECONDS, new Score(9580, true, 0), 0, 10, true, Input.A, Input.A, Input.A));
        scenes.put("the last player", initials(Scoring.POINTS, Score.of(48_250), 4, 10, false, Input.LEFT, Input.LEFT));
        return scenes;
    }

    private static Painter board(Scoring scoring, int clean, int marked, long best, long step, double seconds) {
        Profile game = new Toy(2, scoring).profile();
        List<HighScore> entries = new ArrayList<>();
        for (int i = 0; i < clean + marked; i++) {
            Score score = new Score(best + step * i, i < 2 * marked && i % 2 == 0, 0);
            String at = TODAY.minusDays(marked == 0 ? i % 3 : 0) + "T12:00:00";
            entries.add(new HighScore(
                    i, "toy", i == 4 ? 1 : 2, score, NAMES.get(i % NAMES.size()), at, HighScore.Status.RANKED));
        }
        Boards boards = Boards.of(game, entries, TODAY);
        List<Placing> fresh = clean == 0 ? List.of() : List.of(new Placing(game, entries.get(3), 0, 4, 2));
        BoardPage page = new BoardPage(new Neon("TOY", Theme.CYAN), game, Theme.CYAN);
        return canvas -> page.draw(canvas, boards, fresh, seconds, 8, 100);
    }

    private static Painter initials(
            Scoring scoring, Score score, int player, int place, boolean keys, Input... presses) {
        HighScore entry = new HighScore(1, "toy", 1, score, "", "", HighScore.Status.PENDING);
        Signing signing =
                new Signing(new Placing(new Toy(1, scoring).profile(), entry, player, place, place), Speaker.SILENT, 0);
        for (Input press : presses) {
            signing.contact(4_000_000, press, true);
            signing.contact(4_000_000, press, false);
        }
        signing.tick(4_900_000);
        Surroundings here = new Surroundings(keys, false, 0, 0);
        return canvas -> InitialsPage.draw(canvas, signing, false, Theme.PINK, here, 100);
    }
}
