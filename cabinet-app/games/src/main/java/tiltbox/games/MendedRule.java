package tiltbox.games;

import java.util.List;

/**
 * A rule that has had more than one value. What was stored under an earlier value is played again with that value.
 *
 * @param key its name in replays and recordings, such as {@code rule.sprint.race-seconds}
 * @param values every one that it has had, oldest first; add to them, and never change one that was released
 */
public record MendedRule(String key, List<Integer> values) {
    /** Begins every key, and no adjustment's. */
    public static final String PREFIX = "rule.";

    public static MendedRule of(String name, Integer... oldestFirst) {
        return new MendedRule(PREFIX + name, List.of(oldestFirst));
    }
}
