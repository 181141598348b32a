package tiltbox.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tiltbox.app.config.CabinetConfig;
import tiltbox.app.desktop.Desktop;
import tiltbox.app.errands.LiveErrands;
import tiltbox.app.league.link.LeagueLink;
import tiltbox.app.loop.FrameTimes;
import tiltbox.app.loop.Glass;
import tiltbox.app.loop.Loop;
import tiltbox.app.loop.NoMonitor;
import tiltbox.app.loop.RetriedMonitor;
import tiltbox.app.loop.WallClock;
import tiltbox.app.machine.Connections;
import tiltbox.app.machine.Machine;
import tiltbox.app.machine.PoweringOff;
import tiltbox.app.machine.Seeded;
import tiltbox.app.money.Showing;
import tiltbox.app.scores.Referee;
import tiltbox.app.screens.Screens;
import tiltbox.app.settings.Adjusted;
import tiltbox.app.settings.PinGuard;
import tiltbox.app.sound.synth.Mixer;
import tiltbox.app.sound.synth.SoundCard;
import tiltbox.app.store.Store;
import tiltbox.app.system.Supervisor;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.hal.trace.Recorder;

/** The cabinet on real time, with its real devices and books. */
final class LiveCabinet implements AutoCloseable {
    private static final long LONGEST_BILL_MICROS = 10_000_000;

    private final PowerOnClock clock = new PowerOnClock();
    private final FrameTimes frameTimes = new FrameTimes();
    private final InputQueue queue = new InputQueue(frameTimes::edge);
    private final WallClock wallClock = new WallClock(queue);
    private final Supervisor supervisor = new Supervisor();
    private final Sweeper sweeper = new Sweeper();
    private final Mixer mixer = new Mixer();

    /** A pipe or a log can stall, and the loop must not. */
    private final ExecutorService printing = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("events").daemon().factory());

    /** It is never waited for: a score that it has not checked by power-off is checked at the next power-on. */
    private final ExecutorService checking = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("referee").daemon().factory());

    private final CabinetConfig config;
    private final LeagueLink league;
    private final Store store;
    private final Hardware hardware;
    private final LiveErrands errands;
    private final Gauges gauges;
    private final Machine machine;
    private final Screens screens;
    private boolean storeClosed;

    LiveCabinet(
            Catalogue catalogue,
            CabinetConfig config,
            Path data,
            @Nullable Path stick,
            UnaryOperator<Notice> overrides,
            PrintWriter out) {
        this.config = config;
        wallClock.look(0);
        queue.notice(0, catalogue.lineup().presentRules());
        queue.notice(0, new Seeded(ThreadLocalRandom.current().nextLong()));
        queue.notice(0, overrides.apply(new Adjusted(Map.of())));
        config.describe(notice -> queue.notice(0, notice));
        // The store's notices act on arrival: the queue moves a time that has passed up to the present.
        league = new LeagueLink(data, catalogue.games(), notice -> queue.notice(0, overrides.apply(notice)));
        Referee referee = new Referee(catalogue.games(), checking, league);
        store = Store.threaded(data, WallClock.now(), referee);
        hardware = new Hardware(config, clock, queue);
        errands = new LiveErrands(data, stick, notice -> queue.notice(0, notice));
        gauges = new Gauges(data, frameTimes, queue);

        EventPrinter printer = new EventPrinter(out);
        Connections.Bugs bugs = (game, bug) -> printing.execute(() -> new BugLog().found(game, bug));
        Connections.Listener events = (micros, event) -> {
            gauges.heard(event);
            printing.execute(() -> printer.heard(micros, event));
        };
        machine = new Machine(
                catalogue.lineup(), new Connections(store, hardware.outputs(), mixer, events, bugs, errands));
        screens = new Screens(machine.cabinet(), catalogue.looks(), referee, (fault, bug) -> {
            bugs.found(fault.subject(), bug);
            queue.notice(0, fault);
        });
    }

    /** Runs until told to stop or until a key quits. Only the recording can fail. */
    void run(@Nullable Writer recording, BooleanSupplier stop) throws IOException {
        Recorder recorder = recording == null ? null : new Recorder(recording, machine);
        RawInputs door = recorder == null ? machine : new PinGuard(recorder);
        try (Desktop desktop = new Desktop(
                        clock, queue, config.keys()::allows, config.keys().quit());
                Glass monitor = config.headless() ? new NoMonitor() : new RetriedMonitor(config.display(), queue);
                SoundCard sound = new SoundCard(mixer, fault -> queue.notice(0, fault))) {
            Loop loop = new Loop(
                    clock, micros -> turn(micros, desktop, sound, door), monitor, screens.rehearsed(), frameTimes);
            loop.frame();
            printing.execute(() -> LoggerFactory.getLogger(LiveCabinet.class).debug("Attract mode is up"));
            loop.runUntil(() -> stop.getAsBoolean() || desktop.quitAsked());
            awaitFallingCoins(desktop, sound, door);

            long last = clock.micros();
            queue.notice(last, new PoweringOff());
            turn(last, desktop, sound, door);
            closeStore();
            queue.release(last, door);
        } finally {
            if (recorder != null) {
                recorder.finish(machine.cabinet().micros());
            }
        }
    }

    /** Locks coins out, and goes on counting those that were already in. */
    private void awaitFallingCoins(Desktop desktop, SoundCard sound, RawInputs door) {
        if (config.fitted().coinMech()) {
            long latest = clock.micros() + LONGEST_BILL_MICROS;
            queue.notice(0, new Showing(false));
            do {
                LockSupport.parkNanos(3_000_000);
                turn(clock.micros(), desktop, sound, door);
            } while (!machine.cabinet().till().atRest(machine.cabinet().micros()) && clock.micros() < latest);
        }
    }

    private void turn(long micros, Desktop desktop, SoundCard sound, RawInputs door) {
        hardware.drain();
        desktop.drain();
        sound.look(micros);
        wallClock.look(micros);
        gauges.look(micros, machine.cabinet().mode());
        queue.release(micros, door);
        machine.advanceTo(micros);
        hardware.take(machine.cabinet().till().currency());
        sweeper.look(machine.cabinet().mode());
        supervisor.turned(micros);
    }

    private void closeStore() {
        if (!storeClosed) {
            storeClosed = true;
            store.close();
        }
    }

    @Override
    public void close() {
        league.close();
        hardware.close();
        gauges.close();
        closeStore();
        errands.close();
        checking.shutdownNow();
        printing.close();
    }
}
