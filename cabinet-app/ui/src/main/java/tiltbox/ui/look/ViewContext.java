package tiltbox.ui.look;

import org.jspecify.annotations.Nullable;
import tiltbox.games.replay.BestReplay;

/**
 * What a view may show that is no part of the game itself.
 *
 * @param keyboard whether the player has keys instead of a stick and buttons
 * @param sensor whether the cabinet itself can be shoved
 * @param record the cabinet's best score in this game, or 0
 * @param recordFeat the cabinet's best {@link tiltbox.games.Score#feat}, or 0
 * @param champion the best clean game under today's rules, for a ghost; null if there is none
 * @param calm whether the operator has asked for reduced flashing: lamps steady, and no flashes or screen shake
 */
public record ViewContext(
        boolean keyboard,
        boolean sensor,
        long record,
        long recordFeat,
        @Nullable BestReplay champion,
        boolean calm) {
    /** With no ghost, and the usual effects. */
    public ViewContext(boolean keyboard, boolean sensor, long record, long recordFeat) {
        this(keyboard, sensor, record, recordFeat, null, false);
    }
}
