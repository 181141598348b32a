package tiltbox.core.machine;

import tiltbox.core.money.Till;

/**
 * The time for which a page takes coins as tests. Unless the door shows that an operator is there, it lapses after a
 * minute, since the next coin is then more likely a player's. A coin that is still pulsing is not split.
 */
final class CoinTest {
    private static final int MILLIS = 60_000;

    private final Till till;
    private boolean wanted;
    private int millisLeft;

    CoinTest(Till till) {
        this.till = till;
    }

    /** False if it has lapsed. */
    boolean begin() {
        if (!wanted) {
            wanted = true;
            renew();
        }
        return !lapsed();
    }

    void renew() {
        if (lapsed()) {
            till.switchTest(true);
        }
        millisLeft = wanted ? MILLIS : 0;
    }

    void end() {
        wanted = false;
        millisLeft = 0;
        till.switchTest(false);
    }

    void tick(CoinDoor door) {
        if (door.standsOpen()) {
            renew();
        } else if (millisLeft > 1) {
            millisLeft--;
        } else if (millisLeft == 1 && !till.inTrain()) {
            millisLeft = 0;
            till.switchTest(false);
        }
    }

    /** Whether the page on top is one that takes test coins. */
    boolean wanted() {
        return wanted;
    }

    boolean lapsed() {
        return wanted && millisLeft == 0;
    }

    int millisLeft() {
        return millisLeft;
    }
}
