package tiltbox.games.pinball;

import tiltbox.physics.core.StateHash;

/** Gives back a ball that is lost within moments of being put into play. */
final class BallSave {
    // A ball that was already on its way out when the lamp went off is still saved.
    private static final int GRACE = 1500;

    private final int length;
    private int left;
    private boolean counting;

    BallSave(int seconds) {
        length = 1000 * seconds;
    }

    /** Lights it. The time runs from the next switch, so a slow plunge costs none of it. */
    void light() {
        left = length == 0 ? 0 : length + GRACE;
        counting = false;
    }

    void switchClosed() {
        counting = true;
    }

    void step() {
        left = counting ? Math.max(0, left - 1) : left;
    }

    void putOut() {
        left = 0;
    }

    boolean saves() {
        return left > 0;
    }

    /** Milliseconds until the lamp goes off. */
    int lampLeft() {
        return Math.max(0, left - GRACE);
    }

    void addTo(StateHash hash) {
        hash.add(left).add(counting);
    }
}
