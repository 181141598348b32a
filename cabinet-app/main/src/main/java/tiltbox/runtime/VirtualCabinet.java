package tiltbox.runtime;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tiltbox.core.books.AdjustmentsChanged;
import tiltbox.core.books.Posting;
import tiltbox.core.machine.Cabinet;
import tiltbox.core.machine.DateChanged;
import tiltbox.core.machine.Machine;
import tiltbox.core.machine.MachineOutputs;
import tiltbox.core.machine.PoweringOff;
import tiltbox.core.machine.SystemTask;
import tiltbox.core.scores.ScoreVerifier;
import tiltbox.core.scores.StoredReplays;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.Outputs;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.io.Seat;
import tiltbox.hal.io.ShoveDirection;
import tiltbox.runtime.report.Diagnostics;
import tiltbox.runtime.system.ComputerControl;
import tiltbox.runtime.tasks.StoredPictures;
import tiltbox.runtime.tasks.TaskRunner;
import tiltbox.runtime.tasks.VirtualClock;
import tiltbox.setup.doctor.SystemFiles;
import tiltbox.store.Store;
import tiltbox.ui.screens.Screens;

/** The cabinet on virtual time, which stands still while the store works. Traces and tests both run on it. */
public final class VirtualCabinet implements RawInputs, AutoCloseable {
    public static final LocalDateTime DATE = LocalDateTime.of(2030, 1, 1, 12, 0);

    private final GameCatalogue catalogue;
    private final UnaryOperator<Notice> overrides;
    private final Machine machine;
    private final Queue<Notice> answers = new ConcurrentLinkedQueue<>();
    private final Executor background;
    private @Nullable Store store;
    private @Nullable TaskRunner taskRunner;
    private @Nullable Screens screens;
    private Path pictures = Path.of("");
    private long micros;

    /** Time stands still while a score is checked or a demo is cued. */
    public VirtualCabinet(
            GameCatalogue catalogue,
            UnaryOperator<Notice> overrides,
            Outputs outputs,
            Speaker speaker,
            MachineOutputs.Listener events) {
        this(catalogue, overrides, outputs, speaker, events, Runnable::run);
    }

    /**
     * Has no books until {@link #connect}: a recording brings the store's answers with it.
     *
     * @param background checks scores and cues demos, as a live cabinet's threads do
     */
    public VirtualCabinet(
            GameCatalogue catalogue,
            UnaryOperator<Notice> overrides,
            Outputs outputs,
            Speaker speaker,
            MachineOutputs.Listener events,
            Executor background) {
        this.background = background;
        this.catalogue = catalogue;
        this.overrides = overrides;
        ScoreVerifier verifier = new ScoreVerifier(catalogue.games(), this::replayOf, background, answers::add);
        machine = new Machine(
                catalogue.lineup(),
                new MachineOutputs(
                        this::post,
                        outputs,
                        speaker,
                        events,
                        new BugLog(),
                        this::run,
                        verifier::study,
                        _ -> {},
                        () -> {}));
        notice(0, new DateChanged(DATE));
        notice(0, new AdjustmentsChanged(Map.of()));
    }

    /** Opens a store that answers on this thread. */
    public void connect(Function<Consumer<Notice>, Store> opener) {
        connect(opener, null, null);
    }

    /** The same, for books in this folder, and with a folder that stands for the USB stick. */
    public void connect(Function<Consumer<Notice>, Store> opener, @Nullable Path data, @Nullable Path stick) {
        // The books' folder stands for the whole computer, so that a trace gives the same rows on any.
        Diagnostics diagnostics = data == null
                ? null
                : new Diagnostics(
                        new SystemFiles(data, Map.of()),
                        null,
                        data,
                        Release.version(),
                        catalogue.lineup().standardAdjustments());
        taskRunner = new TaskRunner(
                ComputerControl.untouched(stick), new VirtualClock(cabinet()::date, answers::add), data, diagnostics);
        store = opener.apply(answers::add);
        if (data != null) {
            pictures = data;
            new StoredPictures(data).announce(answers::add);
        }
        settle();
    }

    private synchronized StoredReplays.@Nullable Filed replayOf(long entry) {
        return store == null ? null : store.replayOf(entry);
    }

    private synchronized void post(Posting posting) {
        if (store != null) {
            store.post(posting);
        }
    }

    private void run(SystemTask task) {
        if (taskRunner != null) {
            answers.add(taskRunner.run(task));
        }
    }

    private void settle() {
        for (Notice answer = answers.poll(); answer != null; answer = answers.poll()) {
            machine.notice(micros, overrides.apply(answer));
        }
    }

    /** Goes a tick at a time, since a write made in any tick is answered before the next. */
    public void advanceTo(long time) {
        while (micros < time) {
            micros = Math.min(time, (micros / Machine.TICK_MICROS + 1) * Machine.TICK_MICROS);
            machine.advanceTo(micros);
            settle();
        }
    }

    @Override
    public void contact(long time, Input input, boolean closed) {
        advanceTo(time);
        machine.contact(time, input, closed);
        settle();
    }

    @Override
    public void accel(long time, double x, double y, double z) {
        advanceTo(time);
        machine.accel(time, x, y, z);
    }

    @Override
    public void steer(long time, Seat seat, int percent) {
        advanceTo(time);
        machine.steer(time, seat, percent);
        settle();
    }

    @Override
    public void shove(long time, ShoveDirection direction, double strength) {
        advanceTo(time);
        machine.shove(time, direction, strength);
    }

    @Override
    public void notice(long time, Notice notice) {
        advanceTo(time);
        answers.add(notice);
        settle();
    }

    /** Announces the {@code report} event. */
    public void report() {
        machine.report();
    }

    public Cabinet cabinet() {
        return machine.cabinet();
    }

    /** Draws the screen as it is when asked. */
    public Screens screen() {
        if (screens == null) {
            screens = new Screens(cabinet(), catalogue.looks(), pictures, background, (fault, bug) -> {
                new BugLog().found(fault.subject(), bug);
                answers.add(fault);
            });
        }
        return screens;
    }

    /** Finishes the writes in hand, and leaves an open game as a power cut would. */
    @Override
    public synchronized void close() {
        notice(micros, new PoweringOff());
        if (store != null) {
            store.close();
            store = null;
        }
    }
}
