package tiltbox.core.scores;

import java.util.List;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.WireName;

/**
 * The stored replays that a running cabinet needs. They are too large for a recording, so this notice goes from the store
 * to the {@link ScoreVerifier} and no further.
 *
 * @param best of each game, the best clean one under its latest rules
 */
@WireName("Shelf")
public record StoredReplays(List<Filed> pending, List<Filed> best) implements Notice {
    /** A replay file, under the id of its first entry. */
    @SuppressWarnings("ArrayRecordComponent") // handed over whole, and never compared
    public record Filed(long id, String initials, byte[] file) {}
}
