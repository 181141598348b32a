package tiltbox.core.scores;

import java.time.LocalDate;
import java.util.List;
import tiltbox.games.GameProfile;

/**
 * One game's two boards.
 *
 * @param record the best clean score, or 0
 * @param recordFeat the best clean feat, or 0; its game need not be on a board
 */
public record GameBoards(GameProfile game, ScoreBoard allTime, ScoreBoard today, long record, long recordFeat) {
    /** From the ranked entries among these, which may be of any games. */
    public static GameBoards of(GameProfile game, List<HighScore> entries, LocalDate today) {
        return counting(
                game,
                entries.stream()
                        .filter(entry -> entry.status() == HighScore.Status.RANKED)
                        .toList(),
                today);
    }

    /** As they would be if all these entries ranked. */
    static GameBoards counting(GameProfile game, List<HighScore> entries, LocalDate today) {
        List<HighScore> own =
                entries.stream().filter(entry -> entry.game().equals(game.id())).toList();
        String day = today + "T";
        ScoreBoard allTime = ScoreBoard.of(own, game.scoring());
        return new GameBoards(
                game,
                allTime,
                ScoreBoard.of(
                        own.stream().filter(entry -> entry.at().startsWith(day)).toList(), game.scoring()),
                allTime.rows().stream()
                        .filter(row -> !row.marked())
                        .mapToLong(row -> row.entry().score().value())
                        .findFirst()
                        .orElse(0),
                own.stream()
                        .filter(entry -> !entry.score().marked())
                        .mapToLong(entry -> entry.score().feat())
                        .max()
                        .orElse(0));
    }
}
