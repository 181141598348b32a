package tiltbox.games.replay;

import java.util.Random;
import tiltbox.hal.io.Input;
import tiltbox.kit.TestCabinet;

/** Runs the sprint on a whole cabinet, as a person would. */
public final class Races {
    private Races() {}

    /** Pays, and waggles at about this many taps a second, unevenly, until the game is over. */
    public static TestCabinet run(TestCabinet cabinet, double rate) {
        Random random = new Random(Double.hashCode(rate));
        int before = cabinet.events("game-over").size();
        cabinet.adjust("games.enabled", "sprint").startGame();
        for (int tap = 0; cabinet.events("game-over").size() == before; tap++) {
            Input side = tap % 2 == 0 ? Input.LEFT : Input.RIGHT;
            double gap = 1000 / rate * random.nextDouble(0.7, 1.3);
            cabinet.hold(side).advance(0.6 * gap).release(side).advance(0.4 * gap);
        }
        return cabinet;
    }
}
