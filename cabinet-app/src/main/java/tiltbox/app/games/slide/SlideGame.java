package tiltbox.app.games.slide;

import java.util.List;
import java.util.Set;
import tiltbox.app.games.Game;
import tiltbox.app.games.Instruction;
import tiltbox.app.games.Pilot;
import tiltbox.app.games.Profile;
import tiltbox.app.games.Scoring;
import tiltbox.app.games.Setup;
import tiltbox.app.games.Signal;
import tiltbox.app.games.Stage;
import tiltbox.app.settings.Adjustment;
import tiltbox.app.sound.Sound;
import tiltbox.physics.slide.Aircraft;
import tiltbox.physics.slide.Evacuation.Terms;
import tiltbox.physics.slide.Slide;
import tiltbox.physics.slide.SlideStudy;
import tiltbox.physics.slide.Thumb;
import tiltbox.physics.study.Study;

/** No Stairs: shove a planeload of passengers down a slide that breathes. */
public final class SlideGame implements Game<SlideRules> {
    /** The slide and the gauge are the same at each, so a landing always means the same. */
    enum Difficulty {
        EASY,
        NORMAL,
        HARD
    }

    private static final Adjustment<Difficulty> DIFFICULTY = Adjustment.choice(
            "slide.difficulty", "Difficulty", "Harder gives less time and a slower wind-up", Difficulty.NORMAL);

    private static final Profile PROFILE = new Profile(
            "slide",
            "No Stairs",
            "Please leave by the nearest boot",
            1,
            Slide.STEPS_PER_SECOND,
            1,
            Scoring.CENTIMETRES,
            Set.of(Signal.A),
            false,
            List.of(
                    new Instruction(Instruction.Gesture.WIND_UP_A, "HOLD TO WIND UP"),
                    new Instruction(Instruction.Gesture.LET_GO_A, "LET GO AT \"NOW\"")),
            List.of(DIFFICULTY));

    /** Sloppy enough that some fall short and are run into, which is what a bystander stops for. */
    private static final double DEMO_JITTER = 0.17; // s

    @Override
    public Profile profile() {
        return PROFILE;
    }

    @Override
    public SlideRules begin(Setup setup, Stage stage) {
        Terms terms = switch (setup.adjustments().get(DIFFICULTY)) {
            case EASY -> Terms.EASY;
            case NORMAL -> Terms.NORMAL;
            case HARD -> Terms.HARD;
        };
        return new SlideRules(Aircraft.AIRLINER, terms, setup.seed(), stage);
    }

    @Override
    public Pilot pilot(SlideRules rules, long seed) {
        Thumb thumb = Thumb.onCue(DEMO_JITTER, seed);
        return controls -> controls.press(Signal.A, thumb.holds(rules.evacuation()));
    }

    @Override
    public Sound tune() {
        return Sounds.TUNE;
    }

    @Override
    public Study study() {
        return new SlideStudy();
    }
}
