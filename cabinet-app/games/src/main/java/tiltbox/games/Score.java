package tiltbox.games;

/**
 * One player's result.
 *
 * @param value in the game's {@link ScoreKind}; 0 for none
 * @param marked whether it was set by a cheat that the game allows and marks
 * @param feat the best single effort in the game, where one is worth a record of its own; otherwise 0
 */
public record Score(long value, boolean marked, long feat) {
    public static Score of(long value) {
        return new Score(value, false, 0);
    }
}
