package tiltbox.physics.lander;

import java.util.List;

/** The seven descents of a run. The last repeats until a crash. */
public enum LanderLevel {
    // site, start height, offset, wind, gusts, swell, tank, settle
    FIRST_FLIGHT(LandingSite.PAD, 1700, 110, 0, 0, 0, 1, 30),
    CROSSWIND(LandingSite.PAD, 1600, 150, 7, 2, 0, 1, 17),
    GUST_FRONT(LandingSite.PAD, 1500, 160, 10, 6, 0, 0.85, 12),
    NIGHT_DROP(LandingSite.PAD, 1350, 150, 12, 8, 0, 0.7, 9),
    OUT_TO_SEA(LandingSite.BARGE, 1400, 150, 12, 8, 0.5, 0.7, 9),
    HEAVY_SWELL(LandingSite.BARGE, 1400, 150, 14, 9, 0.8, 0.62, 9),
    ENGINE_OUT(LandingSite.BARGE, 1450, 150, 14, 10, 1, 0.56, 8);

    private static final List<LanderLevel> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // a record of numbers
    private final LandingSite site;

    final double startHeight; // m
    final double offset; // m: hands off, it comes down between half this and this far from the centre
    final double wind; // m/s
    final double gusts; // m/s, either way
    final double swell; // share of the full swell
    final double tank; // share of a full tank
    final double settle; // m that BURN keeps in hand for a slow last stretch

    LanderLevel(
            LandingSite site,
            double startHeight,
            double offset,
            double wind,
            double gusts,
            double swell,
            double tank,
            double settle) {
        this.site = site;
        this.startHeight = startHeight;
        this.offset = offset;
        this.wind = wind;
        this.gusts = gusts;
        this.swell = swell;
        this.tank = tank;
        this.settle = settle;
    }

    /** The level flown after so many landings. */
    public static LanderLevel after(int landings) {
        return ALL.get(Math.min(landings, ALL.size() - 1));
    }

    public int number() {
        return ALL.indexOf(this) + 1;
    }

    public LandingSite site() {
        return site;
    }

    public boolean losesEngine() {
        return this == ENGINE_OUT;
    }

    /** The propellant loaded, as a share of a full tank. */
    public double tank() {
        return tank;
    }
}
