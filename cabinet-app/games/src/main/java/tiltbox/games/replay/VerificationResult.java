package tiltbox.games.replay;

/**
 * What the verifier makes of a replay.
 *
 * @param reason why it is not earned, as a clause; empty if it is
 */
public record VerificationResult(Kind kind, String reason) {
    public enum Kind {
        EARNED,
        /** It was run, and the result is not the one claimed. */
        NOT_EARNED,
        /** The cheap checks refused it before it was run. */
        IMPLAUSIBLE,
        TOO_LONG,
        /** A game or a version of its rules that this release does not have. */
        UNKNOWN_RULES
    }

    public boolean earned() {
        return kind == Kind.EARNED;
    }
}
