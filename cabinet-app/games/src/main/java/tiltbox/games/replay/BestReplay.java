package tiltbox.games.replay;

/**
 * A game's best clean replay that today's rules can run.
 *
 * @param initials empty if none were entered
 */
public record BestReplay(String initials, Replay replay) {}
