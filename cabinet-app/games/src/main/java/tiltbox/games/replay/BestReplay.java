package tiltbox.games.replay;

/**
 * A game's best clean replay.
 *
 * @param initials empty if none were entered
 */
public record BestReplay(String initials, Replay replay) {}
