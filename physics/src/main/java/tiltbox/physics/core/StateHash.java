package tiltbox.physics.core;

/** A digest of a simulation's state, in which one differing bit anywhere shows. Not cryptographic. */
public final class StateHash {
    private long digest;

    public StateHash add(long value) {
        digest = SeededRandom.mix(digest ^ value);
        return this;
    }

    public StateHash add(double value) {
        return add(Double.doubleToLongBits(value));
    }

    public StateHash add(boolean value) {
        return add(value ? 1L : 0L);
    }

    public long value() {
        return digest;
    }
}
