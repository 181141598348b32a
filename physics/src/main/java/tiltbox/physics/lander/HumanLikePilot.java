package tiltbox.physics.lander;

import tiltbox.physics.core.SeededRandom;

/**
 * A practised player at a joystick. Its keys are on or off, and act 250 ms after what it saw. It burns while BURN is
 * lit and turns as the arrows say, holding the key when far off and otherwise tapping and waiting to see the effect.
 * It misjudges angles, no two taps are the same length, and now and then it looks away and a held key stays held.
 */
public final class HumanLikePilot implements LanderPilot {
    private static final int LATE_READINGS = 15;
    private static final int SHORTEST_TAP = 4; // readings: 67 ms
    private static final int LONGEST_TAP = 8;
    private static final int GLANCE = 30; // readings for which one misjudgement lasts
    private static final double MISJUDGEMENT = Math.toRadians(2); // standard deviation
    private static final double LOOKS_AWAY = 0.3; // the chance, at each glance
    private static final int LONGEST_AWAY = 18; // readings: 300 ms
    private static final double FAR_OFF = Math.toRadians(8);
    private static final double CLOSE_ENOUGH = Math.toRadians(2.5);

    private final SeededRandom dice;
    private final int[] turns = new int[LATE_READINGS + 1];
    private final boolean[] burns = new boolean[LATE_READINGS + 1];
    private int readings;
    private double misjudged;
    private int backAt;
    private boolean burning;
    private int key;
    private boolean tapping;
    private int releaseAt;
    private int nextTapAt;

    public HumanLikePilot(long seed) {
        dice = new SeededRandom(~seed);
    }

    @Override
    public void look(InstrumentPanel panel) {
        if (readings % GLANCE == 0) {
            misjudged = MISJUDGEMENT * dice.gaussian();
            backAt = readings + (dice.chance(LOOKS_AWAY) ? dice.below(LONGEST_AWAY + 1) : 0);
        }
        if (readings >= backAt) {
            steer(panel.correction() + misjudged);
            burning = panel.burn();
        } else if (tapping && readings >= releaseAt) {
            key = 0;
        }
        turns[readings % turns.length] = key;
        burns[readings % burns.length] = burning;
        readings++;
    }

    private void steer(double error) {
        if (readings < releaseAt) {
            return;
        }
        int towards = error > 0 ? 1 : -1;
        tapping = Math.abs(error) <= FAR_OFF;
        if (!tapping) {
            if (key != towards) {
                releaseAt = readings + SHORTEST_TAP;
            }
            key = towards;
            nextTapAt = readings + LATE_READINGS;
        } else if (Math.abs(error) > CLOSE_ENOUGH && readings >= nextTapAt) {
            key = towards;
            releaseAt = readings + SHORTEST_TAP + dice.below(LONGEST_TAP - SHORTEST_TAP + 1);
            nextTapAt = releaseAt + LATE_READINGS;
        } else {
            key = 0;
        }
    }

    // The slot to be written next is the oldest: what was decided LATE_READINGS before the latest look.
    @Override
    public double turn() {
        return turns[readings % turns.length];
    }

    @Override
    public boolean burn() {
        return burns[readings % burns.length];
    }
}
