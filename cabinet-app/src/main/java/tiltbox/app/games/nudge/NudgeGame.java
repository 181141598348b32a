package tiltbox.app.games.nudge;

import java.util.List;
import tiltbox.app.games.Game;
import tiltbox.app.games.Pilot;
import tiltbox.app.games.Profile;
import tiltbox.app.games.Setup;
import tiltbox.app.games.Signal;
import tiltbox.app.games.Stage;
import tiltbox.app.games.pinball.PinballPilot;
import tiltbox.app.games.pinball.PinballProfile;
import tiltbox.app.settings.Adjustment;
import tiltbox.app.settings.Adjustments;
import tiltbox.app.sound.Sound;
import tiltbox.physics.nudge.NudgeTable;
import tiltbox.physics.pinball.pilot.Skill;
import tiltbox.physics.study.Study;

/** Pinball in which a shove really moves the cabinet. */
public final class NudgeGame implements Game<NudgeRules> {
    static final Adjustment<Integer> BALLS =
            Adjustment.whole("nudge.balls", "Balls a game", "How many balls each player gets.", 3, 1, 5, "balls");
    static final Adjustment<Integer> BALL_SAVE = Adjustment.whole(
            "nudge.save", "Ball save", "A ball lost this soon is given back, once. 0 is never.", 10, 0, 30, "s");
    static final Adjustment<Integer> EXTRA_BALL = Adjustment.whole(
            "nudge.extra", "Extra ball", "This many ramps light an extra ball. 0 is never.", 5, 0, 20, "ramps");
    private static final Profile PROFILE =
            PinballProfile.of("nudge", "Nudge", "Pinball you can really shove", BALLS, BALL_SAVE, EXTRA_BALL);

    @Override
    public Profile profile() {
        return PROFILE;
    }

    @Override
    public List<List<Signal>> neededControls(Adjustments adjustments) {
        return List.of(List.of(Signal.FLIP_LEFT, Signal.A), List.of(Signal.FLIP_RIGHT, Signal.B), List.of(Signal.DOWN));
    }

    @Override
    public NudgeRules begin(Setup setup, Stage stage) {
        return new NudgeRules(setup, stage);
    }

    @Override
    public Pilot pilot(NudgeRules rules, long seed) {
        return new PinballPilot(rules, Skill.GOOD, seed);
    }

    @Override
    public Sound tune() {
        return NudgeSounds.TUNE;
    }

    @Override
    public Study study() {
        return NudgeTable.STUDY;
    }
}
