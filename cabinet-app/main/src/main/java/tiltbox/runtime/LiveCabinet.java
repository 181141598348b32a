package tiltbox.runtime;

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
import tiltbox.core.books.AdjustmentsChanged;
import tiltbox.core.machine.Machine;
import tiltbox.core.machine.MachineOutputs;
import tiltbox.core.machine.PoweringOff;
import tiltbox.core.machine.SeedChosen;
import tiltbox.core.money.DisplayShowing;
import tiltbox.core.money.OpeningBalance;
import tiltbox.core.scores.ScoreVerifier;
import tiltbox.core.settings.MenuPinRedactor;
import tiltbox.core.tickets.StallWatch;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.strip.StripPort;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.hal.trace.TraceRecorder;
import tiltbox.link.LeagueLink;
import tiltbox.link.RouteLink;
import tiltbox.printing.EventPrinter;
import tiltbox.runtime.report.Diagnostics;
import tiltbox.runtime.system.RolloutInstaller;
import tiltbox.runtime.system.SystemImage;
import tiltbox.runtime.system.SystemdNotifier;
import tiltbox.runtime.tasks.StoredPictures;
import tiltbox.runtime.tasks.TaskThread;
import tiltbox.runtime.update.UpdateWatch;
import tiltbox.setup.config.CabinetConfig;
import tiltbox.setup.doctor.SystemFiles;
import tiltbox.store.Store;
import tiltbox.ui.desktop.DesktopInput;
import tiltbox.ui.lights.MarqueeShow;
import tiltbox.ui.loop.FrameLoop;
import tiltbox.ui.loop.FrameSink;
import tiltbox.ui.loop.FrameTimes;
import tiltbox.ui.loop.NoMonitor;
import tiltbox.ui.loop.RetriedMonitor;
import tiltbox.ui.screens.Screens;
import tiltbox.ui.sound.Mixer;
import tiltbox.ui.sound.SoundCard;

/** The cabinet on real time, with its real devices and books. */
public final class LiveCabinet implements AutoCloseable {
    private static final long LONGEST_BILL_MICROS = 10_000_000;

    private final PowerOnClock clock = new PowerOnClock();
    private final FrameTimes frameTimes = new FrameTimes();
    private final InputQueue queue = new InputQueue(frameTimes::edge);
    private final WallClock wallClock = new WallClock(queue);
    private final SystemdNotifier supervisor = new SystemdNotifier();
    private final GcScheduler gcScheduler = new GcScheduler();
    private final Mixer mixer = new Mixer(Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("speech").daemon().factory()));

    /** A pipe or a log can stall, and the loop must not. */
    private final ExecutorService printing = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("events").daemon().factory());

    /** It is never waited for: a score that it has not checked by power-off is checked at the next power-on. */
    private final ExecutorService checking = BackgroundThread.named("verifier");

    /** Runs games ahead to their best moments. */
    private final ExecutorService cueing = BackgroundThread.named("best-moments");

    private final CabinetConfig config;
    private final LeagueLink league;
    private final RouteLink route;
    private final Store store;
    private final Hardware hardware;
    private final TaskThread tasks;
    private final UpdateWatch updates;
    private final SelfMeasurement gauges;
    private final Machine machine;
    private final Screens screens;
    private final MarqueeShow marquee;
    private final StallWatch stalls = new StallWatch();
    private boolean storeClosed;

    public LiveCabinet(
            GameCatalogue catalogue,
            CabinetConfig config,
            @Nullable Path configFile,
            Path data,
            @Nullable Path stick,
            UnaryOperator<Notice> overrides,
            PrintWriter out) {
        this.config = config;
        wallClock.look(0);
        queue.notice(0, catalogue.lineup().presentRules());
        queue.notice(0, new SeedChosen(ThreadLocalRandom.current().nextLong()));
        queue.notice(0, overrides.apply(new AdjustmentsChanged(Map.of())));
        config.describe(notice -> queue.notice(0, notice));
        // The store's notices act on arrival: the queue moves a time that has passed up to the present.
        store = Store.threaded(data, WallClock.now(), notice -> {
            queue.notice(0, overrides.apply(notice));
            if (notice instanceof OpeningBalance) { // only now is their partition sure to be there
                new StoredPictures(data).announce(pictures -> queue.notice(0, pictures));
            }
        });
        ScoreVerifier verifier =
                new ScoreVerifier(catalogue.games(), store, checking, notice -> queue.notice(0, notice));
        league = new LeagueLink(data, catalogue.games());
        route = new RouteLink(
                data,
                Release.version(),
                SystemImage.running(data).map(RolloutInstaller::new).orElse(null),
                notice -> queue.notice(0, notice));
        hardware = new Hardware(config, clock, queue);
        var diagnostics = new Diagnostics(
                SystemFiles.real(),
                configFile,
                data,
                Release.version(),
                catalogue.lineup().standardAdjustments());
        tasks = new TaskThread(diagnostics, stick, notice -> queue.notice(0, notice));
        updates = new UpdateWatch(SystemImage.running(data), notice -> queue.notice(0, notice));
        gauges = new SelfMeasurement(data, frameTimes, queue);

        EventPrinter printer = new EventPrinter(out);
        MachineOutputs.Bugs bugs = (game, bug) -> printing.execute(() -> new BugLog().found(game, bug));
        MachineOutputs.Listener events = (micros, event) -> printing.execute(() -> printer.heard(micros, event));
        machine = new Machine(
                catalogue.lineup(),
                new MachineOutputs(
                        store,
                        updates.outputs(hardware.outputs()),
                        mixer,
                        events,
                        bugs,
                        tasks,
                        verifier::study,
                        league::follow,
                        gauges::resetFrameTimes));
        marquee = new MarqueeShow(
                machine.cabinet(),
                catalogue.looks(),
                config.strip().map(StripPort::leds).orElse(0));
        screens = new Screens(machine.cabinet(), catalogue.looks(), data, cueing, (fault, bug) -> {
            bugs.found(fault.subject(), bug);
            queue.notice(0, fault);
        });
    }

    /** Runs until told to stop or until a key quits. Only the recording can fail. */
    public void run(@Nullable Writer recording, BooleanSupplier stop) throws IOException {
        TraceRecorder recorder = recording == null ? null : new TraceRecorder(recording, machine);
        RawInputs door = updates.door(
                recorder == null ? machine : new MenuPinRedactor(recorder),
                machine.cabinet().till());
        try (DesktopInput desktop = new DesktopInput(
                        clock, queue, config.keys()::allows, config.keys().quit(), config.padSeats());
                FrameSink monitor = config.headless() ? new NoMonitor() : new RetriedMonitor(config.display(), queue);
                SoundCard sound = new SoundCard(mixer, fault -> queue.notice(0, fault))) {
            FrameLoop loop = new FrameLoop(
                    clock,
                    micros -> turn(micros, desktop, sound, door),
                    monitor,
                    screens.withWarmUp(),
                    frameTimes,
                    screens::occasion);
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
    private void awaitFallingCoins(DesktopInput desktop, SoundCard sound, RawInputs door) {
        if (config.fitted().coinMech()) {
            long latest = clock.micros() + LONGEST_BILL_MICROS;
            queue.notice(0, new DisplayShowing(false));
            do {
                LockSupport.parkNanos(3_000_000);
                turn(clock.micros(), desktop, sound, door);
            } while (!machine.cabinet().till().atRest(machine.cabinet().micros()) && clock.micros() < latest);
        }
    }

    private void turn(long micros, DesktopInput desktop, SoundCard sound, RawInputs door) {
        hardware.drain();
        if (config.wiring().inputs().containsKey(Input.TICKET_NOTCH)) {
            stalls.look(micros, queue);
        }
        desktop.follow(machine.cabinet());
        desktop.drain();
        sound.look(micros);
        wallClock.look(micros);
        gauges.look(micros, machine.cabinet().mode());
        queue.release(micros, door);
        for (Notice news = league.poll(); news != null; news = league.poll()) {
            door.notice(micros, news);
        }
        machine.advanceTo(micros);
        hardware.light(marquee, micros);
        hardware.take(machine.cabinet().till().currency());
        route.follow(machine.cabinet());
        gcScheduler.look(machine.cabinet().mode());
        updates.look(micros, machine.cabinet());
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
        route.close();
        hardware.close();
        gauges.close();
        closeStore();
        tasks.close();
        checking.shutdownNow();
        cueing.shutdownNow();
        printing.close();
    }
}
