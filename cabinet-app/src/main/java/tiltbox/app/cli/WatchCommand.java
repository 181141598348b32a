package tiltbox.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tiltbox.app.desktop.Desktop;
import tiltbox.app.display.Monitor;
import tiltbox.app.display.OffScreen;
import tiltbox.app.display.Size;
import tiltbox.app.look.Look;
import tiltbox.app.loop.FrameTimes;
import tiltbox.app.loop.Loop;
import tiltbox.app.loop.PlainGlass;
import tiltbox.app.replay.Replay;
import tiltbox.app.replay.Verifier;
import tiltbox.app.scores.view.ReplayPage;
import tiltbox.app.sound.Volume;
import tiltbox.app.sound.synth.Mixer;
import tiltbox.app.sound.synth.SoundCard;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.system.PowerOnClock;

@Command(name = "watch", description = "Watch a replay on the screen. Esc ends it early.")
final class WatchCommand extends Subcommand implements Runnable {
    /** The last frame stays this long. */
    private static final long LINGER_MICROS = 2_000_000;

    private static final double SLOWEST = 0.05;
    private static final double FASTEST = 50;

    @Mixin
    private final ReplaySource source = new ReplaySource();

    @Mixin
    private final ConfigOption config = new ConfigOption();

    @Option(names = "--from", paramLabel = "SECONDS", description = "Begins this far into the game.")
    private double from;

    @Option(names = "--speed", paramLabel = "N", description = "Plays at this many times real speed (default: 1).")
    private double speed = 1;

    @Option(
            names = "--shot",
            paramLabel = "PNG",
            description = "Only writes a picture of the moment that --from names.")
    private @Nullable Path shot;

    @Option(names = "--size", paramLabel = "WxH", description = "The size of that picture (default: ${DEFAULT-VALUE}).")
    private String size = "1280x720";

    @Override
    public void run() {
        Replay replay = source.read();
        if (!(speed >= SLOWEST && speed <= FASTEST)) {
            throw new BadInputException("--speed must be from " + SLOWEST + " to " + (int) FASTEST + ", not " + speed);
        } else if (!(from >= 0 && from * 1e6 <= replay.micros())) {
            throw new BadInputException("--from must be from 0 to " + replay.micros() / 1e6 + " seconds, not " + from);
        }
        Mixer mixer = new Mixer();
        Volume volume = new Volume(mixer);
        volume.set(0);
        ReplayPage<?> page = new ReplayPage<>(look(replay), replay, volume);
        long fromMicros = Math.round(from * 1e6);
        page.advanceTo(fromMicros);
        if (shot == null) {
            volume.set(100);
            show(page, mixer, fromMicros, Math.round((replay.micros() - fromMicros) / speed) + LINGER_MICROS);
            return;
        }
        Size pixels = Size.parse(size);
        try (OffScreen camera = new OffScreen()) {
            camera.photograph(pixels, page).writePng(shot);
        } catch (IOException e) {
            throw FileTrouble.opening(shot, e);
        }
    }

    private Look<?> look(Replay replay) {
        Catalogue catalogue = Catalogue.standard();
        return catalogue.looks().stream()
                .filter(look -> replay.runsOn(look.game()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(source.name() + " cannot be watched: "
                        + new Verifier(catalogue.games()).verify(replay).reason()));
    }

    private void show(ReplayPage<?> page, Mixer mixer, long fromMicros, long lastsMicros) {
        try (Monitor monitor = new Monitor(config.read().display());
                Desktop desktop = new Desktop(new PowerOnClock(), new InputQueue(), _ -> false, true);
                SoundCard sound = new SoundCard(mixer, this::soundFault)) {
            // The first frame paints the layers, which is too slow to count against the replay.
            monitor.draw(page);
            PowerOnClock clock = new PowerOnClock();
            long began = clock.micros();
            Loop loop = new Loop(
                    clock,
                    micros -> {
                        desktop.drain();
                        sound.look(micros);
                        page.advanceTo(fromMicros + Math.round((micros - began) * speed));
                    },
                    new PlainGlass(monitor),
                    page,
                    new FrameTimes());
            loop.runUntil(() -> desktop.quitAsked() || clock.micros() - began > lastsMicros);
        }
    }

    private void soundFault(Fault fault) {
        err().println("tiltbox: " + (fault.active() ? fault.message() : "The sound is back"));
    }
}
