package tiltbox.app.games.lander;

import java.util.List;
import java.util.Set;
import tiltbox.app.games.Game;
import tiltbox.app.games.Instruction;
import tiltbox.app.games.Instruction.Gesture;
import tiltbox.app.games.Pilot;
import tiltbox.app.games.Profile;
import tiltbox.app.games.Scoring;
import tiltbox.app.games.Setup;
import tiltbox.app.games.Signal;
import tiltbox.app.games.Stage;
import tiltbox.app.settings.Adjustment;
import tiltbox.app.settings.Adjustments;
import tiltbox.app.sound.Sound;
import tiltbox.physics.lander.Difficulty;
import tiltbox.physics.lander.HumanLikePilot;
import tiltbox.physics.lander.LanderStudy;
import tiltbox.physics.lander.Panel;
import tiltbox.physics.lander.Rocket;
import tiltbox.physics.study.Study;

/** Belly flop, flip, burn. */
public final class LanderGame implements Game<LanderRules> {
    static final Adjustment<Difficulty> DIFFICULTY = Adjustment.choice(
            "lander.difficulty",
            "Lander difficulty",
            "Scales the weather, the landing limits and how early BURN lights",
            Difficulty.NORMAL);
    static final Adjustment<Boolean> FORGIVE =
            Adjustment.flag("lander.forgive", "Second try", "A first crash on level 1 does not end the game", true);

    private static final Profile PROFILE = new Profile(
            "lander",
            "Lander",
            "BELLY FLOP. FLIP. BURN.",
            1,
            Rocket.STEPS_PER_SECOND,
            1,
            Scoring.POINTS,
            Set.of(Signal.LEFT, Signal.RIGHT, Signal.UP, Signal.A, Signal.STEER),
            false,
            List.of(
                    new Instruction(Gesture.STICK_LEFT_RIGHT, "FOLLOW ARROWS"),
                    new Instruction(Gesture.HOLD_A, "BURN WHILE LIT")),
            List.of(DIFFICULTY, FORGIVE));

    @Override
    public Profile profile() {
        return PROFILE;
    }

    @Override
    public List<List<Signal>> neededControls(Adjustments adjustments) {
        return List.of(
                List.of(Signal.LEFT, Signal.STEER), List.of(Signal.RIGHT, Signal.STEER), List.of(Signal.A, Signal.UP));
    }

    @Override
    public LanderRules begin(Setup setup, Stage stage) {
        return new LanderRules(setup, stage);
    }

    /** The human-like pilot, since a demo should show the cues being obeyed as a player would obey them. */
    @Override
    public Pilot pilot(LanderRules rules, long seed) {
        HumanLikePilot person = new HumanLikePilot(seed);
        return new Pilot() {
            private int steps;

            @Override
            public void act(Controls controls) {
                if (steps++ % Panel.STEPS_PER_READING == 0) {
                    person.look(rules.flight().panel());
                }
                boolean flying = !rules.flight().over();
                controls.press(Signal.LEFT, flying && person.turn() < 0);
                controls.press(Signal.RIGHT, flying && person.turn() > 0);
                controls.press(Signal.A, flying && person.burn());
            }
        };
    }

    @Override
    public Sound tune() {
        return LanderSounds.TUNE;
    }

    @Override
    public Study study() {
        return new LanderStudy();
    }
}
