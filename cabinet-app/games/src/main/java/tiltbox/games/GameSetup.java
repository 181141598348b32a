package tiltbox.games;

import tiltbox.games.settings.Adjustments;
import tiltbox.hal.io.FittedParts;

/**
 * All that is frozen when a game begins.
 *
 * @param adjustments the game's own
 * @param ringPercent 0 if the simulated bob decides tilts; if a real ring does, its clearance against the standard one
 */
public record GameSetup(long seed, Adjustments adjustments, int ringPercent, int bobMillimetres, RulesInForce rules) {
    /** Under this release's rules. */
    public GameSetup(long seed, Adjustments adjustments, int ringPercent, int bobMillimetres) {
        this(seed, adjustments, ringPercent, bobMillimetres, RulesInForce.PRESENT);
    }

    /** A desktop cabinet with the game's standard adjustments. */
    public static GameSetup standard(Game<?> game, long seed) {
        return new GameSetup(
                seed, Adjustments.standard(game.profile().adjustments()), 0, FittedParts.DESKTOP.bobMillimetres());
    }
}
