package tiltbox.hal.conditioning.motion;

/**
 * What the sensor reads at rest (gravity, its offset and its mounting error together), learned from stillness only.
 * Stillness is judged below 20 Hz, so music does not stop the learning. Until it has learned, the sensor is taken as
 * level.
 */
final class ZeroTracker {
    private static final double GRAVITY = 9.81;

    private static final int BLOCK_MILLIS = 32;

    /** Half a second: longer than any shove's steady part, and than the crest of a cabinet rocked at the bob's pace. */
    private static final int BLOCKS = 16;

    /** How far, in m/s², a still block lies from the mean: four deviations of the noisiest chip's noisiest axis. */
    private static final double STILL = 0.07;

    /** A smaller change is drift and is followed over a second or so; a larger one means that something has moved. */
    private static final double DRIFT = 0.04;

    /** A reading this near level, in m/s², may be an offset and a crooked mounting (9° in all) rather than a push. */
    private static final double DOUBT = 1.6;

    /** A first reading this near level leaves no such doubt. */
    private static final double PLUMB = 0.03;

    private final Vector rest = new Vector().set(0, 0, GRAVITY);
    private final Vector up = new Vector().set(0, 0, 1);

    private final LowPass lowPass = new LowPass();
    private final Vector[] blocks = Vector.array(BLOCKS);
    private final Vector sum = new Vector();
    private final Vector mean = new Vector();
    private final Vector gathered = new Vector();
    private int millisInBlock;
    private int nextBlock;
    private int fullBlocks;
    private boolean seenAny;
    private boolean taught;
    private double doubt;

    void learn(Vector reading, boolean moving) {
        if (!seenAny) {
            seenAny = true;
            doubt = reading.levelWithin(PLUMB) ? 0 : DOUBT;
        }
        sum.add(lowPass.next(reading), 1.0 / BLOCK_MILLIS);
        if (++millisInBlock < BLOCK_MILLIS) {
            return;
        }
        blocks[nextBlock].set(sum);
        nextBlock = (nextBlock + 1) % BLOCKS;
        fullBlocks = Math.min(BLOCKS, fullBlocks + 1);
        sum.clear();
        millisInBlock = 0;

        if (fullBlocks == BLOCKS && still()) {
            settle(taught && mean.within(DRIFT, rest) ? 1.0 / BLOCKS : 1);
            taught = true;
            doubt = 0;
        } else if (!taught && !moving && fullBlocks >= 2 && still()) {
            // Too short to trust, but a better guess than level for a shove that comes at once.
            settle(1);
        }
    }

    /** The samples have stopped. What was learned holds, but stillness starts afresh. */
    void interrupt() {
        lowPass.restart();
        sum.clear();
        millisInBlock = 0;
        nextBlock = 0;
        fullBlocks = 0;
    }

    /** The horizontal acceleration that may be no more than an error in this zero; 0 once it is known. */
    double doubt() {
        return doubt;
    }

    /** Takes the zero from a reading, and turns the rest by the smallest rotation that makes gravity vertical. */
    void level(Vector reading) {
        Vector a = reading.add(rest, -1);
        double vertical = a.dot(up);
        double lean = (vertical + a.z) / (1 + up.z);
        a.set(a.x - up.x * lean, a.y - up.y * lean, vertical);
    }

    /**
     * Whether three blocks in four agree, so that a player drumming on the buttons does not stop the learning. Leaves
     * the mean of those that do.
     */
    private boolean still() {
        int needed = fullBlocks - fullBlocks / 4;
        for (int i = 0; i <= fullBlocks - needed; i++) {
            // Centred once more, since one block's own noise would bias the choice of the others.
            if (gather(blocks[i], 2 * STILL) >= needed && gather(mean, STILL) >= needed) {
                return true;
            }
        }
        return false;
    }

    private int gather(Vector centre, double radius) {
        int count = 0;
        gathered.clear();
        for (int i = 0; i < fullBlocks; i++) {
            if (blocks[i].within(radius, centre)) {
                gathered.add(blocks[i], 1);
                count++;
            }
        }
        mean.set(gathered).scale(1.0 / Math.max(1, count));
        return count;
    }

    private void settle(double share) {
        rest.approach(mean, share);
        // With gravity far from z the axes are set wrongly, and no small rotation would mend that.
        if (rest.z > GRAVITY / 2) {
            up.set(rest).scale(1 / rest.length());
        } else {
            up.set(0, 0, 1);
        }
    }
}
