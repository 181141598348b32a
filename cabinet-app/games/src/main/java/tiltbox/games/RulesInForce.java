package tiltbox.games;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.WireName;

/**
 * The value of each {@link MendedRule}. As a notice, it tells whoever plays a recording which were in force.
 *
 * @param stated by key, as a replay or a recording gives them; null for this release's own
 */
@WireName("RulesInForce")
public record RulesInForce(@Nullable Map<String, Integer> stated) implements Notice {
    public static final RulesInForce PRESENT = new RulesInForce(null);

    /** Those of whatever was stored before any rule was mended. */
    public static final RulesInForce ORIGINAL = new RulesInForce(Map.of());

    /** A rule that is not stated had yet to be mended, and so has its first value. */
    public int get(MendedRule rule) {
        return stated == null
                ? rule.values().getLast()
                : stated.getOrDefault(rule.key(), rule.values().getFirst());
    }

    /** The values of these rules by key, for storing. */
    public Map<String, Integer> of(List<MendedRule> rules) {
        Map<String, Integer> values = new TreeMap<>();
        rules.forEach(rule -> values.put(rule.key(), get(rule)));
        return Collections.unmodifiableMap(values);
    }
}
