package tiltbox.games.replay;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameProfile;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Outcome;
import tiltbox.games.Pilot;
import tiltbox.games.ReplaySummary;
import tiltbox.games.Rules;
import tiltbox.games.Score;
import tiltbox.games.ScoreKind;
import tiltbox.games.Signal;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Unit;
import tiltbox.games.settings.ValueRange;
import tiltbox.games.sound.Sound;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Seat;
import tiltbox.hal.text.Text;
import tiltbox.physics.core.StateHash;
import tiltbox.physics.study.Study;

/**
 * A game whose result a test can dictate. Each closing of A scores a player with the value of MOTION_X, the feat of
 * MOTION_Y and the mark of B. UP ends it at once, RING makes it throw, and LEFT is heeded only as it closes.
 */
public record Toy(int rulesVersion, ScoreKind scoring) implements Game<Toy.State> {
    public static final Toy POINTS = new Toy(1, ScoreKind.POINTS);
    public static final Toy TIMED = new Toy(1, ScoreKind.MILLISECONDS);

    static final Adjustment<Integer> SECONDS = new Adjustment<>(
            "toy.seconds",
            Text.plain("Length"),
            Text.plain("How long"),
            new ValueRange.Whole(1, 20_000, Unit.SECONDS),
            2);

    private static final int STEPS_PER_SECOND = 120;

    public static final class State implements Rules {
        private final StateHash heard = new StateHash();
        private final List<Score> scores = new ArrayList<>();
        private int stepsLeft;
        private int value;
        private int feat;
        private boolean marked;
        private boolean broken;

        State(GameSetup setup) {
            stepsLeft = STEPS_PER_SECOND * setup.adjustments().get(SECONDS);
            heard.add(setup.seed()).add(setup.ringPercent()).add(setup.bobMillimetres());
        }

        @Override
        public boolean heeds(Seat seat, Signal signal, int level) {
            return signal != Signal.LEFT || level == 1;
        }

        @Override
        public void input(long micros, Seat seat, Signal signal, int level) {
            heard.add(stepsLeft).add(micros).add(signal.name().hashCode()).add(level);
            switch (signal) {
                case MOTION_X -> value = Math.abs(level);
                case MOTION_Y -> feat = Math.abs(level);
                case B -> marked = level == 1;
                case UP -> stepsLeft = 0;
                case RING -> broken = true;
                case A -> {
                    if (level == 1 && scores.size() < 4) {
                        scores.add(new Score(value, marked, feat));
                    }
                }
                default -> {}
            }
        }

        @Override
        public void step() {
            if (broken) {
                throw new IllegalStateException("the toy broke");
            }
            stepsLeft--;
        }

        @Override
        public boolean underWay() {
            return true;
        }

        @Override
        public Outcome outcome() {
            return stepsLeft > 0 ? null : new Outcome(scores.isEmpty() ? List.of(Score.of(0)) : scores, "finished");
        }

        @Override
        public void hash(StateHash hash) {
            hash.add(heard.value());
        }
    }

    @Override
    public GameProfile profile() {
        return new GameProfile(
                "toy",
                Text.plain("Toy"),
                Text.NONE,
                rulesVersion,
                STEPS_PER_SECOND,
                4,
                scoring,
                EnumSet.complementOf(EnumSet.of(Signal.DOWN)),
                false,
                List.of(),
                List.of(SECONDS));
    }

    @Override
    public State begin(GameSetup setup, GameOutputs outputs) {
        return new State(setup);
    }

    @Override
    public String doubt(ReplaySummary summary) {
        return summary.presses(Seat.FIRST, Signal.LEFT) > 20 ? "nobody taps so fast" : "";
    }

    @Override
    public Pilot pilot(State rules, Seat seat, long seed) {
        return controls -> controls.set(Signal.STEER, rules.stepsLeft % 50);
    }

    @Override
    public Sound tune() {
        return Sound.of();
    }

    @Override
    public Study study() {
        throw new UnsupportedOperationException();
    }

    GameRun<State> play(int seconds) {
        GameSetup standard = GameSetup.standard(this, -7);
        GameSetup setup = new GameSetup(-7, standard.adjustments().with(SECONDS.key(), "" + seconds), 1, 180);
        return new GameRun<>(this, setup, GameOutputs.unrecorded(Speaker.SILENT));
    }

    /** A two-second game, run to its end after these inputs. */
    Replay record(Consumer<GameRun<State>> player) {
        GameRun<State> play = play(2);
        ReplayRecorder recording = new ReplayRecorder(play);
        player.accept(play);
        play.advanceTo(2_000_000);
        return recording.replay();
    }

    /** A game that honestly earns these, one for each player. */
    public Replay earning(Score... scores) {
        return record(play -> {
            for (Score score : scores) {
                play.input(5000, Signal.MOTION_X, (int) score.value());
                play.input(5000, Signal.MOTION_Y, (int) score.feat());
                play.input(5000, Signal.B, score.marked() ? 1 : 0);
                play.input(5000, Signal.A, 1);
                play.input(5000, Signal.A, 0);
            }
        });
    }

    /** The same game, with another result claimed for it. */
    public static Replay claiming(Replay honest, Score... scores) {
        return altered(
                honest,
                honest.micros(),
                new Outcome(List.of(scores), honest.outcome().reason()),
                honest.inputs());
    }

    public static Replay altered(Replay from, long micros, Outcome outcome, PackedSignals inputs) {
        return new Replay(
                from.game(),
                from.rulesVersion(),
                from.seed(),
                from.adjustments(),
                from.ringPercent(),
                from.bobMillimetres(),
                micros,
                outcome,
                inputs);
    }
}
