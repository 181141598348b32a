package tiltbox.games;

/** What a game's score counts. */
public enum ScoreKind {
    POINTS,
    /** Fewer is better. */
    MILLISECONDS,
    CENTIMETRES;

    /** Whether the first score ranks above the second. Every score ranks above 0, which stands for none. */
    public boolean beats(long score, long other) {
        return score != 0 && (other == 0 || (this == MILLISECONDS ? score < other : score > other));
    }
}
