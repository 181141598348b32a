package tiltbox.core.menu.adjust;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import tiltbox.core.books.SettingChange;
import tiltbox.core.menu.MenuRow;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Adjustments;
import tiltbox.hal.io.EnumNames;

/** A set of values for one kind of site. It leaves prices, coin values and everything that it does not name alone. */
public enum Preset {
    COIN_OP(Map.of()),
    HOME(Map.of(
            "price.free", "on",
            "nudge.balls", "5",
            "nudge.save", "15",
            "tilt.warnings", "3",
            "sprint.races", "5",
            "lander.difficulty", "easy",
            "slide.difficulty", "easy",
            "tilt.slam", "alarm",
            "sound.attract", "0")),
    TOURNAMENT(Map.of(
            "price.free", "on",
            "nudge.save", "0",
            "nudge.extra", "0",
            "tilt.warnings", "1",
            "lander.forgive", "off",
            "sound.attract", "0"));

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable
    private final Map<String, String> values;

    Preset(Map<String, String> values) {

        this.values = values;
    }

    public MenuRow row() {
        return MenuRow.of("adjust.preset." + EnumNames.of(this));
    }

    /** Whether some preset sets this key. Each puts those that it does not name back to their defaults. */
    public static boolean governs(String key) {
        return Arrays.stream(values()).anyMatch(preset -> preset.values.containsKey(key));
    }

    public String text(Adjustment<?> adjustment) {
        return values.getOrDefault(adjustment.key(), adjustment.standardText());
    }

    /** What it would change. */
    List<SettingChange> changes(Adjustments now) {
        return now.declared().stream()
                .filter(adjustment ->
                        governs(adjustment.key()) && !now.text(adjustment).equals(text(adjustment)))
                .map(adjustment -> new SettingChange(adjustment.key(), values.get(adjustment.key())))
                .toList();
    }
}
