package tiltbox.games;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.Seat;
import tiltbox.physics.core.StateHash;

/** Runs a game's rules against time: fixed steps, with each signal acting in the step that its time falls in. */
@SuppressWarnings("EnumOrdinal") // ordinals index its own state, and are never stored
public final class GameRun<R extends Rules> {
    /** Signal times are rounded down to this before the rules see them, so a replay can hold them exactly. */
    public static final int TIME_GRAIN_MICROS = 100;

    /** Hears exactly what the rules are told, just before they are. */
    @FunctionalInterface
    public interface Listener {
        void told(long micros, Seat seat, Signal signal, int value);
    }

    private static final long SECOND = 1_000_000;
    private static final int SIGNALS = Signal.values().length;

    private final Game<R> game;
    private final GameSetup setup;
    private final R rules;
    private final int stepsPerSecond;
    private final int[] values = new int[Seat.ALL.size() * SIGNALS];
    private final boolean[] heard = new boolean[values.length];
    // Fields, since a loop over the seats made each step measurably slower.
    private final Pilot.Controls firstControls = (signal, value) -> tell(0, Seat.FIRST, signal, value);
    private final Pilot.Controls secondControls = (signal, value) -> tell(0, Seat.SECOND, signal, value);
    private @Nullable Pilot firstPilot;
    private @Nullable Pilot secondPilot;
    private @Nullable Listener listener;
    private long steps;
    private long toldMicros;

    public GameRun(Game<R> game, GameSetup setup, GameOutputs outputs) {
        this.game = game;
        this.setup = setup;
        rules = game.begin(setup, outputs);
        stepsPerSecond = game.profile().stepsPerSecond();
        for (Seat seat : seats()) {
            game.profile().signals().forEach(signal -> heard[slot(seat, signal)] = signal.comesFrom(seat));
        }
    }

    private List<Seat> seats() {
        return Seat.ALL.subList(0, game.seats());
    }

    private static int slot(Seat seat, Signal signal) {
        return seat.index() * SIGNALS + signal.ordinal();
    }

    /** Hands every seat to one of the game's own pilots, each with a seed of its own. */
    public GameRun<R> piloted() {
        seats().forEach(seat -> piloted(seat, game.pilot(rules, seat, setup.seed() + seat.index())));
        return this;
    }

    public GameRun<R> piloted(Seat seat, Pilot pilot) {
        switch (seat) {
            case FIRST -> firstPilot = pilot;
            case SECOND -> secondPilot = pilot;
        }
        return this;
    }

    public Game<R> game() {
        return game;
    }

    public void overhear(Listener recording) {
        listener = recording;
    }

    public GameSetup setup() {
        return setup;
    }

    /** How far play has got: the first time that a signal can still have. */
    public long micros() {
        return Math.max(nextGrain(), toldMicros);
    }

    public R rules() {
        return rules;
    }

    /** Runs every step that has ended by this many microseconds into the game. */
    public void advanceTo(long micros) {
        while ((steps + 1) * SECOND <= micros * stepsPerSecond && rules.outcome() == null) {
            if (firstPilot != null) {
                firstPilot.act(firstControls);
            }
            if (secondPilot != null) {
                secondPilot.act(secondControls);
            }
            rules.step();
            steps++;
        }
    }

    /** Sets one of the cabinet's own signals, or one of the first seat's. */
    public void input(long micros, Signal signal, int value) {
        input(micros, Seat.FIRST, signal, value);
    }

    /** Sets a signal. A time that play has passed counts as the present, and a value is held to the signal's range. */
    public void input(long micros, Seat seat, Signal signal, int value) {
        long rounded = micros - micros % TIME_GRAIN_MICROS;
        advanceTo(rounded);
        tell(rounded, seat, signal, value);
    }

    /** Repeats what a {@link Listener} heard. A value may follow itself, since the change between may not have been heeded. */
    public void repeat(long micros, Seat seat, Signal signal, int value) {
        advanceTo(micros);
        pass(micros, seat, signal, value);
    }

    private void tell(long micros, Seat seat, Signal signal, int value) {
        int held = signal.limit(value);
        if (values[slot(seat, signal)] != held) {
            pass(micros, seat, signal, held);
        }
    }

    private void pass(long micros, Seat seat, Signal signal, int value) {
        values[slot(seat, signal)] = value;
        if (heard[slot(seat, signal)] && rules.outcome() == null && rules.heeds(seat, signal, value)) {
            toldMicros = Math.max(micros, micros());
            if (listener != null) {
                listener.told(toldMicros, seat, signal, value);
            }
            rules.input(toldMicros, seat, signal, value);
        }
    }

    /** The first time that a signal can have within the coming step. */
    private long nextGrain() {
        return Math.ceilDiv(steps * SECOND, (long) stepsPerSecond * TIME_GRAIN_MICROS) * TIME_GRAIN_MICROS;
    }

    /** How far this time lies beyond the last step, as a share of a step. */
    public double blend(long micros) {
        return Math.clamp((double) micros * stepsPerSecond / SECOND - steps, 0, 1);
    }

    /** The same on every processor for the same setup and signals. */
    public long hash() {
        StateHash hash = new StateHash().add(steps);
        rules.hash(hash);
        return hash.value();
    }
}
