package tiltbox.framebench;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import tiltbox.core.machine.PlayMode;
import tiltbox.games.GameRun;
import tiltbox.games.pinball.PinballRules;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.physics.study.FigureTable;
import tiltbox.runtime.BackgroundThread;
import tiltbox.runtime.GameCatalogue;
import tiltbox.ui.loop.FrameLoop;
import tiltbox.ui.loop.FrameSink;
import tiltbox.ui.loop.FrameTimes;
import tiltbox.ui.sound.Mixer;
import tiltbox.ui.sound.SimulatedCard;
import tiltbox.ui.sound.SoundCard;

/**
 * How soon a press is heard. Another thread works the right flipper at random through game after game of Nudge, with its
 * music and speech, while the cabinet's own loop draws and SDL's own thread mixes. Only the card is simulated.
 */
public final class SoundBench {
    private final PowerOnClock clock = new PowerOnClock();
    private final ExecutorService decoder = Executors.newSingleThreadExecutor();
    private final TimedMix mix = new TimedMix(new Mixer(decoder), clock);
    private final InputQueue queue = new InputQueue(this::delivered);
    private final ExecutorService background = BackgroundThread.named("tour");
    private final SceneTour tour;
    private volatile boolean inPlay;
    private boolean closed;

    private SoundBench(GameCatalogue catalogue) {
        tour = new SceneTour(catalogue, List.of(catalogue.game("nudge")), 0, Double.MAX_VALUE, background, mix);
    }

    public static FigureTable presses(GameCatalogue catalogue, FrameSink sink, double seconds) {
        return new SoundBench(catalogue).run(sink, Math.round(seconds * 1e6));
    }

    private FigureTable run(FrameSink sink, long length) {
        SimulatedCard.replaceDevices();
        Thread thumb = Thread.ofPlatform().daemon().start(this::press);
        try (decoder;
                background;
                tour;
                SoundCard card = new SoundCard(mix, SoundBench::giveUp)) {
            LongConsumer turn = micros -> {
                card.look(micros);
                queue.release(micros, tour.wires());
                tour.advanceTo(micros);
                inPlay = tour.inPlay();
            };
            FrameLoop loop = new FrameLoop(clock, turn, sink, tour.screen(), new FrameTimes(), tour::occasion);
            loop.runUntil(tour::inPlay);
            mix.startCounting();
            long end = clock.micros() + length;
            loop.runUntil(() -> clock.micros() > end);
            return mix.figures();
        } finally {
            thumb.interrupt();
        }
    }

    private static void giveUp(Fault fault) {
        throw new IllegalStateException(fault.message().toString());
    }

    /** A press makes no sound between balls, or while the pilot has that flipper up. */
    private void delivered(long edge) {
        closed = !closed;
        GameRun<?> play = tour.mode() instanceof PlayMode playing ? playing.play() : null;
        boolean answers = closed
                && play != null
                && play.rules() instanceof PinballRules<?> rules
                && rules.live()
                && !rules.table().flipper(1).powered();
        mix.expect(answers ? edge : TimedMix.NONE);
    }

    /** Outside a game, the same button would go back a screen. */
    private void press() {
        SplittableRandom random = new SplittableRandom(1);
        boolean down = false;
        while (!Thread.interrupted()) {
            LockSupport.parkNanos(random.nextLong(40_000_000, 140_000_000));
            if (down || inPlay) {
                down = !down;
                queue.contact(clock.micros(), Input.B, down);
            }
        }
    }
}
