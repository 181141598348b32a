package tiltbox.games;

import java.util.List;

/**
 * How a game ended.
 *
 * @param scores one for each player, in order
 * @param reason one lower-case word: {@code finished}, {@code abandoned}, or the game's own
 */
public record Outcome(List<Score> scores, String reason) {
    public long best(ScoreKind scoring) {
        long best = 0;
        for (Score score : scores) {
            best = scoring.beats(score.value(), best) ? score.value() : best;
        }
        return best;
    }
}
