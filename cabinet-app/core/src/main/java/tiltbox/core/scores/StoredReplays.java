package tiltbox.core.scores;

import org.jspecify.annotations.Nullable;

/** Reads the replays in the books, without holding up what is being stored. */
@FunctionalInterface
public interface StoredReplays {
    /** A replay file, under the id of its first entry. */
    @SuppressWarnings("ArrayRecordComponent") // handed over whole, and never compared
    record Filed(long id, byte[] file) {}

    /** Null if the entry has gone, or the books cannot be read just now. */
    @Nullable
    Filed replayOf(long entry);
}
