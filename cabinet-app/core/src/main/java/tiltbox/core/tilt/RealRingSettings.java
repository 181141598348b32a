package tiltbox.core.tilt;

import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Adjustments;
import tiltbox.games.settings.Unit;
import tiltbox.hal.io.FittedParts;
import tiltbox.hal.io.Input;

/** How the simulated bob is matched to a real one. With no real ring it is the standard bob, and none of this applies. */
public final class RealRingSettings {
    public static final int MOST_PLUMB = 60;
    public static final int LEAST_CLEARANCE = 10;
    public static final int MOST_CLEARANCE = 400;

    public static final Adjustment<Integer> PLUMB =
            Adjustment.whole("tilt.plumb", 0, -MOST_PLUMB, MOST_PLUMB, Unit.MILLIMETRES);
    public static final Adjustment<Integer> CLEARANCE =
            Adjustment.whole("tilt.ring", 100, LEAST_CLEARANCE, MOST_CLEARANCE, Unit.PERCENT);

    private RealRingSettings() {}

    public static boolean isStandard(Adjustments adjustments) {
        return adjustments.get(PLUMB).equals(PLUMB.standard())
                && adjustments.get(CLEARANCE).equals(CLEARANCE.standard());
    }

    /** The simulated bob's length. */
    public static int bobMillimetres(FittedParts fitted, Adjustments adjustments) {
        return fitted.has(Input.TILT) ? slid(fitted, adjustments.get(PLUMB)) : fitted.bobMillimetres();
    }

    /** The bob's length with its weight slid down by so many millimetres. */
    public static int slid(FittedParts fitted, int plumb) {
        return Math.max(FittedParts.SHORTEST_BOB, fitted.bobMillimetres() + plumb);
    }

    /**
     * Where the real ring stands against the standard one, in percent, for a bob that is driven by the game's motion; 0
     * if there is none. That motion has the gain in it, which the real bob never feels.
     */
    public static int ringPercent(FittedParts fitted, Adjustments adjustments) {
        return fitted.has(Input.TILT)
                ? Math.max(1, Math.round(adjustments.get(CLEARANCE) * adjustments.get(CabinetMotion.GAIN) / 100f))
                : 0;
    }
}
