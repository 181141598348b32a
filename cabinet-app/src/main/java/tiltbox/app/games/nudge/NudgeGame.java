package tiltbox.app.games.nudge;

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
import tiltbox.app.sound.Sound;
import tiltbox.physics.nudge.pilot.Skill;
import tiltbox.physics.nudge.study.NudgeStudy;
import tiltbox.physics.study.Study;

/** Pinball in which a shove really moves the cabinet. */
public final class NudgeGame implements Game<NudgeRules> {
    static final Adjustment<Integer> BALLS =
            Adjustment.whole("nudge.balls", "Balls a game", "How many balls each player gets.", 3, 1, 5, "balls");
    static final Adjustment<Integer> BALL_SAVE = Adjustment.whole(
            "nudge.save", "Ball save", "A ball lost this soon is given back, once. 0 is never.", 10, 0, 30, "s");
    static final Adjustment<Integer> EXTRA_BALL = Adjustment.whole(
            "nudge.extra", "Extra ball", "This many ramps light an extra ball. 0 is never.", 5, 0, 20, "ramps");
    static final Adjustment<Integer> WARNINGS = Adjustment.whole(
            "tilt.warnings", "Tilt warnings", "Warnings on each ball. The next touch of the ring tilts.", 2, 0, 9, "");
    static final Adjustment<Integer> RING_GAP = Adjustment.whole(
            "tilt.gap", "Warning gap", "Touches of a real ring within this time count as one.", 1000, 100, 5000, "ms");

    static final int MOST_PLAYERS = 4;

    private static final Profile PROFILE = new Profile(
            "nudge",
            "Nudge",
            "Pinball you can really shove",
            1,
            1000,
            MOST_PLAYERS,
            Scoring.POINTS,
            Set.of(
                    Signal.A,
                    Signal.B,
                    Signal.FLIP_LEFT,
                    Signal.FLIP_RIGHT,
                    Signal.DOWN,
                    Signal.MOTION_X,
                    Signal.MOTION_Y,
                    Signal.RING,
                    Signal.JOINED),
            true,
            List.of(
                    new Instruction(Gesture.STICK_HOLD_DOWN, "HOLD TO PLUNGE"),
                    new Instruction(Gesture.FLIPPERS, "FLIP"),
                    new Instruction(Gesture.SHOVE, "NUDGE, GENTLY")),
            List.of(BALLS, BALL_SAVE, EXTRA_BALL, WARNINGS, RING_GAP));

    @Override
    public Profile profile() {
        return PROFILE;
    }

    @Override
    public NudgeRules begin(Setup setup, Stage stage) {
        return new NudgeRules(setup, stage);
    }

    @Override
    public Pilot pilot(NudgeRules rules, long seed) {
        return new NudgePilot(rules, Skill.GOOD, seed);
    }

    @Override
    public Sound tune() {
        return Sounds.TUNE;
    }

    @Override
    public Study study() {
        return new NudgeStudy();
    }
}
