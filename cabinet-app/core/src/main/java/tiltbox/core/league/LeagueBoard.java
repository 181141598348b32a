package tiltbox.core.league;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tiltbox.core.scores.HighScore;
import tiltbox.core.scores.ScoreBoard;
import tiltbox.games.GameProfile;

/**
 * One game's shared board.
 *
 * @param cabinets where each of the board's rows was played
 */
public record LeagueBoard(GameProfile game, ScoreBoard board, List<String> cabinets) {
    /** Ranks this game's entries among these, as a cabinet ranks its own. */
    public static LeagueBoard of(GameProfile game, List<LeagueEntry> entries) {
        Map<HighScore, String> own = new HashMap<>();
        for (LeagueEntry each : entries) {
            if (each.entry().game().equals(game.id())) {
                own.put(each.entry(), each.cabinet());
            }
        }
        ScoreBoard board = ScoreBoard.of(own.keySet(), game.scoring());
        return new LeagueBoard(
                game,
                board,
                board.rows().stream()
                        .map(row -> Objects.requireNonNull(own.get(row.entry())))
                        .toList());
    }
}
