package tiltbox.games.sprint;

import tiltbox.games.Pilot;
import tiltbox.games.Signal;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.sprint.TapSource;

/** A good player, whom a better one could beat. */
final class SprintPilot implements Pilot {
    private final SprintRules rules;
    private final TapSource[] hands;
    private int race = -1;
    private long nextTapMicros;
    private boolean left;

    SprintPilot(SprintRules rules, long seed) {
        this.rules = rules;
        SeededRandom dice = new SeededRandom(seed);
        hands = new TapSource[rules.races()];
        for (int i = 0; i < hands.length; i++) {
            hands[i] = TapSource.human(dice.between(12.5, 15), dice.nextLong());
        }
    }

    @Override
    public void act(Controls controls) {
        if (rules.phase() != SprintRules.Phase.RUNNING) {
            return;
        }
        if (race != rules.raceIndex()) {
            race = rules.raceIndex();
            nextTapMicros = hands[race].nextTap();
        }
        if (rules.race().seconds() * 1e6 >= nextTapMicros) {
            nextTapMicros = hands[race].nextTap();
            left = !left;
            controls.press(Signal.LEFT, left);
            controls.press(Signal.RIGHT, !left);
        }
    }
}
