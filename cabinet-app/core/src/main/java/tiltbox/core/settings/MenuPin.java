package tiltbox.core.settings;

import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.ValueRange;

/** The number that guards the operator's menu. No command, log or export shows it. */
public final class MenuPin {
    public static final int DIGITS = 4;
    public static final String OFF = ValueRange.Digits.OFF;
    public static final Adjustment<String> ADJUSTMENT = new Adjustment<>("menu.pin", new ValueRange.Digits(), OFF);

    private MenuPin() {}

    /** Any adjustment's value as it may be shown. */
    public static String masked(String key, String text) {
        return key.equals(ADJUSTMENT.key()) && !text.equals(OFF) ? "****" : text;
    }
}
