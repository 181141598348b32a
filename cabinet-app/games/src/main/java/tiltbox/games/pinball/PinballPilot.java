package tiltbox.games.pinball;

import tiltbox.games.Pilot;
import tiltbox.games.Signal;
import tiltbox.physics.pinball.pilot.PilotSkill;
import tiltbox.physics.pinball.pilot.PinballAutopilot;

/** Puts the autopilot at the controls, and has it shoot for whatever the screen names. */
public final class PinballPilot implements Pilot {
    private final PinballRules<?> rules;
    private final PinballAutopilot autopilot;
    private double owedX;
    private double owedY;

    public PinballPilot(PinballRules<?> rules, PilotSkill skill, long seed) {
        this.rules = rules;
        autopilot = new PinballAutopilot(
                rules.table().layout(), skill, seed, rules.tilt().bobLength());
    }

    @Override
    public void act(Controls controls) {
        autopilot.step(rules.table(), rules.tilt().bob(), rules.goal().shot(), rules.skillLane());
        controls.press(Signal.FLIP_LEFT, autopilot.flips(0));
        controls.press(Signal.FLIP_RIGHT, autopilot.flips(1));
        controls.press(Signal.DOWN, autopilot.pullsPlunger());
        owedX = send(controls, Signal.MOTION_X, owedX + autopilot.accelerationX());
        owedY = send(controls, Signal.MOTION_Y, owedY + autopilot.accelerationY());
    }

    /** Returns what rounding left over. */
    private static double send(Controls controls, Signal signal, double acceleration) {
        int units = (int) Math.rint(acceleration / Signal.MOTION_UNIT);
        controls.set(signal, units);
        return acceleration - units * Signal.MOTION_UNIT;
    }
}
