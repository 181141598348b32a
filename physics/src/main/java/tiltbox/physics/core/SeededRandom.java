package tiltbox.physics.core;

/**
 * Seeded chance (SplitMix64). Stored replays depend on every value drawn, and the JDK promises its generators' derived
 * values only within one release, so the arithmetic is spelled out here.
 */
public final class SeededRandom {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public SeededRandom(long seed) {
        state = mix(seed);
    }

    /** Scrambles a number so that neighbouring inputs give unrelated outputs. */
    public static long mix(long value) {
        long z = value + GOLDEN_GAMMA;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** A fixed value in [0, 1) for each pair, for scenery and sparks that must not draw on a game's own dice. */
    public static double scatter(long key, int index) {
        return toUnit(mix(mix(key) + index));
    }

    private static double toUnit(long bits) {
        return (bits >>> 11) * 0x1.0p-53;
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** Uniform in [0, 1). */
    public double unit() {
        return toUnit(nextLong());
    }

    /** Uniform in [low, high). */
    public double between(double low, double high) {
        return low + (high - low) * unit();
    }

    /** Uniform in 0 to {@code bound - 1}. */
    public int below(int bound) {
        return (int) (unit() * bound);
    }

    public boolean chance(double probability) {
        return unit() < probability;
    }

    /** Normally distributed, with mean 0 and deviation 1. */
    public double gaussian() {
        return Math.sqrt(-2 * StrictMath.log(1 - unit())) * Trig.cos(2 * Math.PI * unit());
    }
}
