package tiltbox.core.scores;

import tiltbox.hal.io.WireName;

/**
 * The result of checking a stored replay. It reaches the machine as a notice, and the machine has it stored.
 *
 * @param replay the id of the replay's first entry
 * @param refusal why its scores do not rank; empty if they do
 */
@WireName("Verdict")
public record ScoreVerdict(long replay, String refusal) implements ScoreNotice, ScoreWrite {}
