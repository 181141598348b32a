package tiltbox.games.replay;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tiltbox.games.GameProfile;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Outcome;

/** Keeps all that a game's rules are told, whether by a player or by a pilot. */
public final class ReplayRecorder {
    private static final Outcome UNFINISHED = new Outcome(List.of(), "unfinished");

    private final GameRun<?> play;
    private final PackedSignals.Packer packer = new PackedSignals.Packer();

    /** Begin it before the game's first input. */
    public ReplayRecorder(GameRun<?> play) {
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
                1_000_000 / GameRun.TIME_GRAIN_MICROS, play.game().profile().stepsPerSecond());
        return replay(play.micros() + stepGrains * GameRun.TIME_GRAIN_MICROS, UNFINISHED);
    }

    private Replay replay(long micros, Outcome outcome) {
        GameProfile profile = play.game().profile();
        GameSetup setup = play.setup();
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
