package tiltbox.app.cli;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import tiltbox.app.games.Game;
import tiltbox.app.loop.FrameTimes;
import tiltbox.app.loop.Glass;
import tiltbox.app.loop.Loop;
import tiltbox.app.operator.readings.FrameStatistics;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.system.PowerOnClock;

/** The cabinet's own loop on real time: how soon a press is shown, and how smooth the first game is. */
final class LoopBench {
    /** The compiler and the pacer settle for this long before presses are timed. */
    private static final long SETTLE_MICROS = 5_000_000;

    /** No player pays sooner after power-on. */
    private static final double BOOT_SECONDS = 3;

    private final Catalogue catalogue;
    private final Game<?> game;

    LoopBench(Catalogue catalogue, Game<?> game) {
        this.catalogue = catalogue;
        this.game = game;
    }

    /** From power-on, in real time, this much play in each of two games. Run it in a fresh process. */
    List<FrameStatistics> firstGames(Glass glass, double seconds) {
        try (Tour tour = new Tour(catalogue, List.of(game, game), BOOT_SECONDS, seconds)) {
            return Objects.requireNonNull(
                    new LiveTour(tour, glass).visits().get(game.profile().id()));
        }
    }

    /** Another thread works a button at random during play. Unpaced, it is the usual read, draw and swap. */
    FrameStatistics presses(Glass glass, boolean paced, double seconds) {
        FrameTimes times = new FrameTimes();
        InputQueue queue = new InputQueue(times::edge);
        try (Tour tour = new Tour(catalogue, List.of(game), BOOT_SECONDS, Double.MAX_VALUE)) {
            while (!tour.inPlay()) {
                tour.advanceTo(tour.micros() + 1000);
            }
            PowerOnClock clock = new PowerOnClock(tour.micros());
            long settled = clock.micros() + SETTLE_MICROS;
            LongConsumer turn = micros -> {
                queue.release(micros, tour.wires());
                tour.advanceTo(micros);
            };
            Loop loop = new Loop(clock, turn, glass, tour.screen(), times);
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
