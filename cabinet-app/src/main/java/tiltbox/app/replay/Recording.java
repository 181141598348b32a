package tiltbox.app.replay;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tiltbox.app.games.Outcome;
import tiltbox.app.games.Play;
import tiltbox.app.games.Profile;
import tiltbox.app.games.Setup;

/** Keeps all that a game's rules are told, whether by a player or by a pilot. */
public final class Recording {
    private static final Outcome UNFINISHED = new Outcome(List.of(), "unfinished");

    private final Play<?> play;
    private final Inputs.Packer packer = new Inputs.Packer();

    /** Begin it before the game's first input. */
    public Recording(Play<?> play) {
        this.play = play;
        play.overhear(packer);
    }

    /** Of a game that is over. */
    public Replay replay() {
        return replay(play.micros(), Objects.requireNonNull(play.rules().outcome(), "the game is not over"));
    }

    /** Of a game that broke down. It claims no score, and takes in one more step, which may be the one that threw. */
    public Replay cutShort() {
        long stepGrains = Math.ceilDiv(
                1_000_000 / Play.TIME_GRAIN_MICROS, play.game().profile().stepsPerSecond());
        return replay(play.micros() + stepGrains * Play.TIME_GRAIN_MICROS, UNFINISHED);
    }

    private Replay replay(long micros, Outcome outcome) {
        Profile profile = play.game().profile();
        Setup setup = play.setup();
        Map<String, String> adjustments = new HashMap<>();
        profile.adjustments()
                .forEach(each -> adjustments.put(each.key(), setup.adjustments().text(each)));
        setup.rules().of(play.game().mendedRules()).forEach((key, value) -> adjustments.put(key, value.toString()));
        return new Replay(
                profile.id(),
                profile.rulesVersion(),
                setup.seed(),
                adjustments,
                setup.ringPercent(),
                setup.bobMillimetres(),
                micros,
                outcome,
                packer.inputs());
    }
}
