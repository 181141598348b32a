package tiltbox.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import tiltbox.core.books.AdjustmentsChanged;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Adjustments;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.Notice;

/** Adjustments overridden for one run. */
final class SetOption {
    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            scope = ScopeType.INHERIT,
            description = "Overrides an adjustment for this run only. May be repeated.")
    private List<String> given = new ArrayList<>();

    /** The overrides by key, checked against the declarations. */
    Map<String, String> values(Adjustments standard) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String pair : given) {
            String[] parts = pair.split("=", 2);
            try {
                if (parts.length < 2) {
                    throw new BadInputException("write it as KEY=VALUE");
                }
                Adjustment<?> adjustment = standard.named(parts[0]);
                values.put(adjustment.key(), standard.with(parts[0], parts[1]).text(adjustment));
            } catch (BadInputException e) {
                throw e.at("--set " + pair);
            }
        }
        return values;
    }

    /** Lays the overrides over every set of adjustments that comes to the machine. */
    UnaryOperator<Notice> overriding(Adjustments standard) {
        Map<String, String> overrides = values(standard);
        return notice -> {
            if (!(notice instanceof AdjustmentsChanged adjusted)) {
                return notice;
            }
            Map<String, String> merged = new LinkedHashMap<>(adjusted.values());
            merged.putAll(overrides);
            return new AdjustmentsChanged(merged);
        };
    }
}
