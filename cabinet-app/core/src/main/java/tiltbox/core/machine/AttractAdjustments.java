package tiltbox.core.machine;

import java.util.List;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Adjustments;

/** What an operator can change about the picture and about attract mode. */
public final class AttractAdjustments {
    public static final Adjustment<String> MESSAGE =
            Adjustment.text("attract.message", "Message", "Your own words, shown in attract mode.", 80);
    static final Adjustment<Integer> QUIET_FROM =
            Adjustment.whole("quiet.from", "Quiet from", "The hour at which attract mode falls silent.", 0, 0, 23, "h");
    static final Adjustment<Integer> QUIET_UNTIL = Adjustment.whole(
            "quiet.until",
            "Quiet until",
            "The hour at which it is heard again; the same hour is never.",
            0,
            0,
            23,
            "h");
    static final Adjustment<Integer> SLEEP = Adjustment.whole(
            "quiet.sleep",
            "Screen sleep",
            "In quiet hours, the screen goes dark after this; 0 is never.",
            5,
            0,
            60,
            "min");
    public static final Adjustment<Integer> OVERSCAN = Adjustment.whole(
            "screen.overscan", "Overscan", "Shrinks the picture from each edge, if the bezel hides it.", 0, 0, 10, "%");
    static final Adjustment<Boolean> CALM = Adjustment.flag(
            "screen.calm", "Reduced flashing", "Steadies blinking lamps, and drops flashes and screen shake.", false);

    static final List<Adjustment<?>> ALL = List.of(MESSAGE, QUIET_FROM, QUIET_UNTIL, SLEEP, OVERSCAN, CALM);

    private AttractAdjustments() {}

    /** Quiet hours may run over midnight. */
    static boolean quietAt(int hour, Adjustments values) {
        int from = values.get(QUIET_FROM);
        return Math.floorMod(hour - from, 24) < Math.floorMod(values.get(QUIET_UNTIL) - from, 24);
    }
}
