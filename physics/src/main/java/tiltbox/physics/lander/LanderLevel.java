package tiltbox.physics.lander;

import static tiltbox.physics.lander.LandingSite.BARGE;
import static tiltbox.physics.lander.LandingSite.PAD;

import java.util.List;

/**
 * The definition of one descent.
 *
 * @param number its place in its run, from 1
 * @param name in lower case with underscores; no two levels share one
 * @param startHeight in metres
 * @param offset hands off, it comes down between half this and this far from the centre (m)
 * @param wind in m/s
 * @param gusts in m/s, either way
 * @param swell as a share of the full swell
 * @param tank the propellant loaded, as a share of a full tank
 * @param settle what BURN keeps in hand for a slow last stretch (m)
 */
public record LanderLevel(
        int number,
        String name,
        LandingSite site,
        double startHeight,
        double offset,
        double wind,
        double gusts,
        double swell,
        double tank,
        double settle,
        boolean losesEngine) {
    /** The seven descents of Lander. The last repeats until a crash. */
    public static final List<LanderLevel> ALL = List.of(
            new LanderLevel(1, "first_flight", PAD, 1700, 110, 0, 0, 0, 1, 30, false),
            new LanderLevel(2, "crosswind", PAD, 1600, 150, 7, 2, 0, 1, 17, false),
            new LanderLevel(3, "gust_front", PAD, 1500, 160, 10, 6, 0, 0.85, 12, false),
            new LanderLevel(4, "night_drop", PAD, 1350, 150, 12, 8, 0, 0.7, 9, false),
            new LanderLevel(5, "out_to_sea", BARGE, 1400, 150, 12, 8, 0.5, 0.7, 9, false),
            new LanderLevel(6, "heavy_swell", BARGE, 1400, 150, 14, 9, 0.8, 0.62, 9, false),
            new LanderLevel(7, "engine_out", BARGE, 1450, 150, 14, 10, 1, 0.56, 8, true));

    public static final LanderLevel FIRST_FLIGHT = ALL.getFirst();
    public static final LanderLevel ENGINE_OUT = ALL.getLast();

    /** The level flown after so many landings. */
    public static LanderLevel after(int landings) {
        return ALL.get(Math.min(landings, ALL.size() - 1));
    }

    /** The same descent and weather, to another site. */
    public LanderLevel withSite(LandingSite other) {
        return new LanderLevel(number, name, other, startHeight, offset, wind, gusts, swell, tank, settle, losesEngine);
    }
}
