package tiltbox.physics.lander;

import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.core.Trig;

/** A site's two trains of waves during one flight, and the deck that rides them level at x = 0. */
public final class Swell {
    private final double freeboard;
    private final double longHeight;
    private final double longRate; // rad/s
    private final double longWavenumber; // rad/m
    private final double shortHeight;
    private final double shortRate;
    private final double shortWavenumber;
    private final double strength;
    private final double longPhase;
    private final double shortPhase;

    Swell(LandingSite site, double strength, SeededRandom dice) {
        freeboard = site.freeboard();
        longHeight = site.longWaves().height();
        longRate = 2 * Math.PI / site.longWaves().periodSeconds();
        longWavenumber = 2 * Math.PI / site.longWaves().length();
        shortHeight = site.shortWaves().height();
        shortRate = 2 * Math.PI / site.shortWaves().periodSeconds();
        shortWavenumber = 2 * Math.PI / site.shortWaves().length();
        this.strength = strength;
        longPhase = dice.between(0, 2 * Math.PI);
        shortPhase = dice.between(0, 2 * Math.PI);
    }

    /** The water's height above its mean. */
    public double water(double x, double seconds) {
        return strength
                * (longHeight * Trig.sin(longRate * seconds + longPhase - longWavenumber * x)
                        + shortHeight * Trig.sin(shortRate * seconds + shortPhase - shortWavenumber * x));
    }

    double deck(double seconds) {
        return freeboard + water(0, seconds);
    }

    /** How fast the deck rises: the exact derivative of its height. */
    double deckSpeed(double seconds) {
        return strength
                * (longHeight * longRate * Trig.cos(longRate * seconds + longPhase)
                        + shortHeight * shortRate * Trig.cos(shortRate * seconds + shortPhase));
    }

    /** No deck or crest is ever higher. */
    double highest() {
        return freeboard + strength * (longHeight + shortHeight);
    }
}
