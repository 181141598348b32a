package tiltbox.physics.slide;

import tiltbox.physics.core.SeededRandom;

/** An autopilot: a thumb on the button. It sees only what the screen shows, and is asked once before each step. */
@FunctionalInterface
public interface SlidePilot {
    boolean holds(Evacuation evacuation);

    /** Winds up fully and lets go on the cue, early or late by a normal error of the given deviation. */
    static SlidePilot onCue(double jitterSeconds, long seed) {
        SeededRandom dice = new SeededRandom(seed);
        return new PhasePilot(gauge -> gauge.cue(1) + jitterSeconds * dice.gaussian() / gauge.period());
    }

    /** Winds up as fully, and ignores the gauge. */
    static SlidePilot atRandom(long seed) {
        SeededRandom dice = new SeededRandom(seed);
        return new PhasePilot(_ -> dice.unit());
    }

    /** Taps about six times a second. */
    static SlidePilot mashing(long seed) {
        SeededRandom dice = new SeededRandom(seed);
        return new SlidePilot() {
            private int stepsToChange;

            @Override
            public boolean holds(Evacuation evacuation) {
                if (--stepsToChange > 0) {
                    return evacuation.held();
                }
                stepsToChange = 7 + dice.below(7);
                return !evacuation.held();
            }
        };
    }

    /** Works the button for one step and takes it. */
    default void play(Evacuation evacuation) {
        if (holds(evacuation)) {
            evacuation.press();
        } else {
            evacuation.release();
        }
        evacuation.step();
    }
}
