package tiltbox.core.menu.home;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.menu.MessagePage;
import tiltbox.core.menu.YesNoPage;
import tiltbox.core.scores.GameBoards;
import tiltbox.core.scores.HighScore;
import tiltbox.core.scores.ScoreBoard;
import tiltbox.core.scores.ScoreWrite;
import tiltbox.games.Game;
import tiltbox.games.Score;
import tiltbox.games.ScoreKind;

/** Taking entries off the boards. */
record ScorePages(MenuMode menu, BiFunction<ScoreKind, Score, String> written) {
    List<MenuRow> games() {
        List<MenuRow> rows = new ArrayList<>();
        for (Game<?> game : menu.allGames()) {
            String title = MenuText.game(game);
            rows.add(MenuRow.of(title, "The entries on this game's all-time board and on today's.")
                    .value(MenuText.counted(entries(game).size(), "score"))
                    .opens(menu, _ -> ListPage.of(menu, title, () -> rows(game, title))));
        }
        rows.add(reset("Reset all scores", "every game", menu.allGames()));
        return rows;
    }

    private List<HighScore> entries(Game<?> game) {
        GameBoards boards = menu.cabinet().boards(game);
        return Stream.concat(boards.allTime().rows().stream(), boards.today().rows().stream())
                .map(ScoreBoard.Row::entry)
                .distinct()
                .toList();
    }

    private List<MenuRow> rows(Game<?> game, String title) {
        List<MenuRow> rows = new ArrayList<>();
        for (HighScore entry : entries(game)) {
            String initials = entry.initials().isBlank() ? "---" : entry.initials();
            String score = written.apply(game.profile().scoring(), entry.score());
            rows.add(MenuRow.of(initials, "Choose this entry to remove it. The next best moves up.")
                    .value(score)
                    .note(MenuText.moment(entry.at()))
                    .opens(
                            menu,
                            _ -> new YesNoPage(
                                    menu,
                                    "Remove a score",
                                    "Remove " + score + " by " + initials + " from " + title + " for good?",
                                    () -> menu.write(List.of(new ScoreWrite.Remove(entry.id())), () -> {}))));
        }
        rows.add(reset("Reset these scores", title, List.of(game)));
        return rows;
    }

    private MenuRow reset(String label, String whose, List<Game<?>> games) {
        String help = "Empties the boards of " + whose + ", with their replays and ghosts.";
        List<ScoreWrite.Reset> writes = games.stream()
                .map(game -> new ScoreWrite.Reset(game.profile().id()))
                .toList();
        return MenuRow.of(label, help)
                .opens(
                        menu,
                        _ -> new YesNoPage(
                                menu,
                                label,
                                help + " Empty them?",
                                () -> menu.write(writes, MessagePage.whenStored(menu, label, "The boards are empty"))));
    }
}
