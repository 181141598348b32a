package tiltbox.kit;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameProfile;
import tiltbox.games.GameSetup;
import tiltbox.games.InstructionLine;
import tiltbox.games.Outcome;
import tiltbox.games.Pilot;
import tiltbox.games.ReplaySummary;
import tiltbox.games.Rules;
import tiltbox.games.Score;
import tiltbox.games.ScoreKind;
import tiltbox.games.Signal;
import tiltbox.games.settings.Adjustments;
import tiltbox.games.sound.Sound;
import tiltbox.hal.io.Seat;
import tiltbox.hal.text.Text;
import tiltbox.physics.core.StateHash;
import tiltbox.physics.study.Study;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.look.GameLook;
import tiltbox.ui.look.GameView;
import tiltbox.ui.look.Theme;
import tiltbox.ui.look.ViewContext;

/**
 * A game of two seconds for two at once, the same for either seat. Each seat's score depends on every signal that it
 * gave, and when. The second seat is heeded once its player has joined.
 */
public final class Duel implements Game<Duel.Lanes>, GameLook<Duel.Lanes> {
    public static final int MILLIS = 2000;

    private static final int STEPS_PER_SECOND = 120;
    private static final GameProfile PROFILE = new GameProfile(
            "duel",
            Text.plain("Duel"),
            Text.plain("Two at once"),
            1,
            STEPS_PER_SECOND,
            2,
            ScoreKind.POINTS,
            EnumSet.of(
                    Signal.LEFT, Signal.RIGHT, Signal.UP, Signal.DOWN, Signal.A, Signal.B, Signal.STEER, Signal.JOINED),
            false,
            List.of(new InstructionLine(InstructionLine.Gesture.HOLD_A, Text.plain("SCORE"))),
            List.of());

    public static final class Lanes implements Rules {
        private final long[] points = new long[2];
        private final int[] steering = new int[2];
        private int players = 1;
        private int steps;

        public long points(Seat seat) {
            return points[seat.index()];
        }

        @Override
        public boolean heeds(Seat seat, Signal signal, int value) {
            return seat.index() < players;
        }

        @Override
        public void input(long micros, Seat seat, Signal signal, int value) {
            switch (signal) {
                case JOINED -> players = value == 0 ? 1 : 2;
                case STEER -> steering[seat.index()] = value;
                default ->
                    points[seat.index()] +=
                            (1 + micros / 100) * (1 + value) * signal.name().charAt(0);
            }
        }

        @Override
        public void step() {
            steps++;
            for (int seat = 0; seat < players; seat++) {
                points[seat] += Math.abs(steering[seat]);
            }
        }

        @Override
        public boolean underWay() {
            return steps > 0;
        }

        @Override
        public Outcome outcome() {
            return steps < STEPS_PER_SECOND * MILLIS / 1000
                    ? null
                    : new Outcome(
                            Arrays.stream(points, 0, players)
                                    .mapToObj(Score::of)
                                    .toList(),
                            "finished");
        }

        @Override
        public void hash(StateHash hash) {
            hash.add(points[0]).add(points[1]);
        }
    }

    @Override
    public GameProfile profile() {
        return PROFILE;
    }

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public List<List<Signal>> neededControls(Adjustments adjustments) {
        return List.of(List.of(Signal.LEFT, Signal.STEER), List.of(Signal.A));
    }

    @Override
    public String doubt(ReplaySummary summary) {
        return Seat.ALL.stream().anyMatch(seat -> summary.presses(seat, Signal.A) > 50) ? "nobody taps so fast" : "";
    }

    @Override
    public Lanes begin(GameSetup setup, GameOutputs outputs) {
        return new Lanes();
    }

    @Override
    public Pilot pilot(Lanes rules, Seat seat, long seed) {
        int beat = 10 + Math.floorMod(seed, 20);
        return controls -> controls.press(Signal.A, rules.steps / beat % 2 == 0);
    }

    @Override
    public Sound tune() {
        return Sound.of();
    }

    @Override
    public Study study() {
        throw new UnsupportedOperationException("it has no physics");
    }

    @Override
    public Game<Lanes> game() {
        return this;
    }

    @Override
    public int accent() {
        return Theme.CYAN;
    }

    @Override
    public void emblem(Canvas canvas) {}

    @Override
    public GameView view(Lanes rules, ViewContext surroundings) {
        return (_, _) -> {};
    }
}
