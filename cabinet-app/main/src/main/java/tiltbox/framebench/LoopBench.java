package tiltbox.framebench;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import tiltbox.core.readings.FrameStatistics;
import tiltbox.games.Game;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.runtime.BackgroundThread;
import tiltbox.runtime.GameCatalogue;
import tiltbox.ui.loop.FrameLoop;
import tiltbox.ui.loop.FrameSink;
import tiltbox.ui.loop.FrameTimes;

/** The cabinet's own loop on real time: how soon a press is shown, and how smooth the first game is. */
public final class LoopBench {
    /** The compiler and the pacer settle for this long before presses are timed. */
    private static final long SETTLE_MICROS = 5_000_000;

    /** No player pays sooner after power-on. */
    private static final double BOOT_SECONDS = 3;

    private final GameCatalogue catalogue;
    private final Game<?> game;

    public LoopBench(GameCatalogue catalogue, Game<?> game) {
        this.catalogue = catalogue;
        this.game = game;
    }

    /** From power-on, in real time, this much play in each of two games. Run it in a fresh process. */
    public List<FrameStatistics> firstGames(FrameSink sink, double seconds) {
        try (ExecutorService background = BackgroundThread.named("tour");
                SceneTour tour = new SceneTour(catalogue, List.of(game, game), BOOT_SECONDS, seconds, background)) {
            return Objects.requireNonNull(
                    new LiveSceneTour(tour, sink).visits().get(game.profile().id()));
        }
    }

    /** Another thread works a button at random during play. Unpaced, it is the usual read, draw and swap. */
    public FrameStatistics presses(FrameSink sink, boolean paced, double seconds) {
        FrameTimes times = new FrameTimes();
        InputQueue queue = new InputQueue(times::edge);
        try (ExecutorService background = BackgroundThread.named("tour");
                SceneTour tour = new SceneTour(catalogue, List.of(game), BOOT_SECONDS, Double.MAX_VALUE, background)) {
            while (!tour.inPlay()) {
                tour.advanceTo(tour.micros() + 1000);
            }
            PowerOnClock clock = new PowerOnClock(tour.micros());
            long settled = clock.micros() + SETTLE_MICROS;
            LongConsumer turn = micros -> {
                queue.release(micros, tour.wires());
                tour.advanceTo(micros);
            };
            FrameLoop loop = new FrameLoop(clock, turn, sink, tour.screen(), times, tour::occasion);
            Thread thumb = Thread.ofPlatform().daemon().start(() -> press(clock, queue));
            for (long end : new long[] {settled, settled + Math.round(seconds * 1e6)}) {
                times.reset();
                if (paced) {
                    loop.runUntil(() -> clock.micros() > end);
                } else {
                    while (clock.micros() <= end) {
                        loop.frame();
                    }
                }
            }
            thumb.interrupt();
        }
        return times.reading();
    }

    private static void press(PowerOnClock clock, InputQueue queue) {
        SplittableRandom random = new SplittableRandom(1);
        for (boolean closed = true; !Thread.interrupted(); closed = !closed) {
            LockSupport.parkNanos(random.nextLong(20_000_000, 70_000_000));
            queue.contact(clock.micros(), Input.B, closed);
        }
    }
}
