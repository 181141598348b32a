package tiltbox.core.league;

import tiltbox.core.scores.HighScore;

/** A score in the league. Its id and its date are the league's own. */
public record LeagueEntry(HighScore entry, String cabinet) {}
