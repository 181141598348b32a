package tiltbox.app.games.lander.view;

import tiltbox.app.look.Ease;
import tiltbox.physics.core.Dice;

/** Irregular and repeating figures that are the same in every frame, so that the picture needs no memory. */
final class Noise {
    private Noise() {}

    /** A fixed value from -1 to 1 for each pair. */
    static double spread(long key, int index) {
        return 2 * Dice.scatter(key, index) - 1;
    }

    /** Rolling noise from -1 to 1, with about one hill for each unit. */
    static double hills(long key, double at) {
        int cell = (int) Math.floor(at);
        return Ease.between(spread(key, cell), spread(key, cell + 1), Ease.inOut(at - cell));
    }

    /** From 0 up to the span, for a negative value too. */
    static double wrap(double value, double span) {
        return value - span * Math.floor(value / span);
    }
}
