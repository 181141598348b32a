package tiltbox.core.scores;

import tiltbox.hal.io.Notice;

/** What the books and the verifier say of the scores. */
public sealed interface ScoreNotice extends Notice permits BestReplayLoaded, ScoreVerdict, StoredScores {}
