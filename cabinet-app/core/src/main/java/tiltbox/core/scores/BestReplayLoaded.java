package tiltbox.core.scores;

import org.jspecify.annotations.Nullable;
import tiltbox.games.replay.BestReplay;
import tiltbox.hal.io.Notice;

/**
 * A game has another best replay, for its ghost and its demo. It is too large for a recording.
 *
 * @param best null if it now has none
 */
public record BestReplayLoaded(String game, @Nullable BestReplay best) implements ScoreNotice, Notice.Unrecorded {}
