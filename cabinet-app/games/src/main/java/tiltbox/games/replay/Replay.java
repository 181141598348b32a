package tiltbox.games.replay;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import tiltbox.games.Game;
import tiltbox.games.GameSetup;
import tiltbox.games.MendedRule;
import tiltbox.games.Outcome;
import tiltbox.games.RulesInForce;
import tiltbox.games.settings.Adjustments;

/**
 * All that is needed to play a game again, and the result that it claims. Immutable.
 *
 * @param adjustments every one of the game's, and each of its mended rules, so that no later change to a standard
 *     value can alter the result
 * @param micros how long it lasted
 * @param outcome with no scores if the game was cut short
 */
public record Replay(
        String game,
        int rulesVersion,
        long seed,
        Map<String, String> adjustments,
        int ringPercent,
        int bobMillimetres,
        long micros,
        Outcome outcome,
        PackedSignals inputs) {
    public Replay {
        adjustments = Collections.unmodifiableMap(new TreeMap<>(adjustments));
    }

    /** Whether this game has the rules that it was played under. */
    public boolean runsOn(Game<?> present) {
        return present.profile().id().equals(game)
                && present.profile().rulesVersion() == rulesVersion
                && unknownRule(present).isEmpty();
    }

    /** A mended rule with a value that this game has never given it, as {@code key is value}; or empty. */
    String unknownRule(Game<?> present) {
        Map<String, Integer> known = knownRules(present);
        return adjustments.keySet().stream()
                .filter(key -> key.startsWith(MendedRule.PREFIX) && !known.containsKey(key))
                .map(key -> key + " is " + adjustments.get(key))
                .findFirst()
                .orElse("");
    }

    private Map<String, Integer> knownRules(Game<?> present) {
        Map<String, Integer> known = new TreeMap<>();
        for (MendedRule rule : present.mendedRules()) {
            for (Integer value : rule.values()) {
                if (value.toString().equals(adjustments.get(rule.key()))) {
                    known.put(rule.key(), value);
                }
            }
        }
        return known;
    }

    /** Fails with a {@link tiltbox.hal.io.BadInputException} if the game does not allow one of the adjustments. */
    public GameSetup setup(Game<?> present) {
        Map<String, Integer> rules = knownRules(present);
        Map<String, String> adjusted = new TreeMap<>(adjustments);
        adjusted.keySet().removeAll(rules.keySet());
        return new GameSetup(
                seed,
                Adjustments.standard(present.profile().adjustments()).with(adjusted),
                ringPercent,
                bobMillimetres,
                new RulesInForce(rules));
    }
}
