package tiltbox.app.games;

import tiltbox.app.settings.Adjustments;
import tiltbox.hal.io.Fitted;

/**
 * All that is frozen when a game begins.
 *
 * @param adjustments the game's own
 * @param ringPercent 0 if the simulated bob decides tilts; if a real ring does, its clearance against the standard one
 */
public record Setup(long seed, Adjustments adjustments, int ringPercent, int bobMillimetres, RulesInForce rules) {
    /** Under this release's rules. */
    public Setup(long seed, Adjustments adjustments, int ringPercent, int bobMillimetres) {
        this(seed, adjustments, ringPercent, bobMillimetres, RulesInForce.PRESENT);
    }

    /** A desktop cabinet with the game's standard adjustments. */
    public static Setup standard(Game<?> game, long seed) {
        return new Setup(seed, Adjustments.standard(game.profile().adjustments()), 0, Fitted.DESKTOP.bobMillimetres());
    }
}
