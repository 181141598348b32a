package tiltbox.games.settings;

import java.util.Locale;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.text.Text;

/** What an adjustment's number counts. */
public enum Unit {
    NONE,
    /** Minor units of the cabinet's currency. */
    MONEY,
    HOUR_OF_DAY,
    PERCENT,
    MILLISECONDS,
    SECONDS,
    MINUTES,
    MILLIMETRES,
    DEGREES,
    CREDITS,
    BALLS,
    RAMPS,
    RACES;

    /** Not for {@link #NONE}. */
    Text label() {
        return Text.of("unit." + EnumNames.of(this));
    }

    /** Not for {@link #MONEY}, which only a currency can write. */
    public Text amount(int number) {
        return Text.counted(
                "unit." + EnumNames.of(this) + ".amount", number, String.format(Locale.ROOT, "%02d", number));
    }
}
