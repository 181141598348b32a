package tiltbox.bench;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.Pilot;
import tiltbox.games.Signal;
import tiltbox.games.nudge.NudgeGame;
import tiltbox.games.nudge.NudgeRules;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Seat;
import tiltbox.physics.core.SeededRandom;

/**
 * One millisecond of a whole game of Nudge, replayed from its signals: rules, table, both bobs and multiball. A million
 * divided by the result is how many times faster than real time a replay runs.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class NudgeBenchmark {
    private static final long SEED = 3;

    private record Told(long micros, Signal signal, int value) {}

    /** The deviation of the motion signals in their own units. At 8 mg, both change in nearly every millisecond. */
    @Param({"0", "8"})
    public int noise;

    private final NudgeGame game = new NudgeGame();
    private final List<Told> signals = new ArrayList<>();
    private GameRun<NudgeRules> play = begin();
    private long micros;
    private int next;

    private GameRun<NudgeRules> begin() {
        return new GameRun<>(
                game, tiltbox.games.GameSetup.standard(game, SEED), GameOutputs.unrecorded(Speaker.SILENT));
    }

    @Setup
    public void recordAGame() {
        GameRun<NudgeRules> live = begin();
        Pilot pilot = game.pilot(live.rules(), Seat.FIRST, SEED);
        var dice = new SeededRandom(SEED);
        var last = new EnumMap<Signal, Integer>(Signal.class);
        live.piloted(
                Seat.FIRST,
                controls -> pilot.act((signal, wanted) -> {
                    boolean motion = signal == Signal.MOTION_X || signal == Signal.MOTION_Y;
                    int value = wanted + (motion ? (int) Math.round(noise * dice.gaussian()) : 0);
                    if (!Integer.valueOf(value).equals(last.put(signal, value))) {
                        signals.add(new Told(1000 * live.rules().show().now(), signal, value));
                        controls.set(signal, value);
                    }
                }));
        live.advanceTo(TimeUnit.HOURS.toMicros(1));
    }

    @Benchmark
    public GameRun<NudgeRules> millisecond() {
        if (play.rules().outcome() != null) {
            play = begin();
            micros = 0;
            next = 0;
        }
        for (; next < signals.size() && signals.get(next).micros == micros; next++) {
            play.input(micros, signals.get(next).signal, signals.get(next).value);
        }
        micros += 1000;
        play.advanceTo(micros);
        return play;
    }
}
