package tiltbox.games;

import org.jspecify.annotations.Nullable;
import tiltbox.physics.core.StateHash;

/** Runs a game's rules against time: fixed steps, with each signal acting in the step that its time falls in. */
@SuppressWarnings("EnumOrdinal") // ordinals index its own state, and are never stored
public final class GameRun<R extends Rules> {
    /** Signal times are rounded down to this before the rules see them, so a replay can hold them exactly. */
    public static final int TIME_GRAIN_MICROS = 100;

    /** Hears exactly what the rules are told, just before they are. */
    @FunctionalInterface
    public interface Listener {
        void told(long micros, Signal signal, int value);
    }

    private static final long SECOND = 1_000_000;

    private final Game<R> game;
    private final GameSetup setup;
    private final R rules;
    private final int stepsPerSecond;
    private final int[] values = new int[Signal.values().length];
    private final boolean[] heard = new boolean[values.length];
    private final Pilot.Controls controls = (signal, value) -> tell(0, signal, value);
    private @Nullable Pilot pilot;
    private @Nullable Listener listener;
    private long steps;
    private long toldMicros;

    public GameRun(Game<R> game, GameSetup setup, GameOutputs outputs) {
        this.game = game;
        this.setup = setup;
        rules = game.begin(setup, outputs);
        stepsPerSecond = game.profile().stepsPerSecond();
        game.profile().signals().forEach(signal -> heard[signal.ordinal()] = true);
    }

    /** Hands the controls to the game's own pilot. */
    public GameRun<R> piloted() {
        return piloted(game.pilot(rules, setup.seed()));
    }

    public GameRun<R> piloted(Pilot flying) {
        pilot = flying;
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
            if (pilot != null) {
                pilot.act(controls);
            }
            rules.step();
            steps++;
        }
    }

    /** Sets a signal. A time that play has passed counts as the present, and a value is held to the signal's range. */
    public void input(long micros, Signal signal, int value) {
        long rounded = micros - micros % TIME_GRAIN_MICROS;
        advanceTo(rounded);
        tell(rounded, signal, value);
    }

    /** Repeats what a {@link Listener} heard. A value may follow itself, since the change between may not have been heeded. */
    public void repeat(long micros, Signal signal, int value) {
        advanceTo(micros);
        pass(micros, signal, value);
    }

    private void tell(long micros, Signal signal, int value) {
        int held = signal.limit(value);
        if (values[signal.ordinal()] != held) {
            pass(micros, signal, held);
        }
    }

    private void pass(long micros, Signal signal, int value) {
        values[signal.ordinal()] = value;
        if (heard[signal.ordinal()] && rules.outcome() == null && rules.heeds(signal, value)) {
            toldMicros = Math.max(micros, micros());
            if (listener != null) {
                listener.told(toldMicros, signal, value);
            }
            rules.input(toldMicros, signal, value);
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
