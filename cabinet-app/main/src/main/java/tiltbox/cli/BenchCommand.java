package tiltbox.cli;

import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tiltbox.core.readings.FrameStatistics;
import tiltbox.framebench.FrameBench;
import tiltbox.framebench.LiveSceneTour;
import tiltbox.framebench.LoopBench;
import tiltbox.framebench.SceneTour;
import tiltbox.framebench.SoundBench;
import tiltbox.games.Game;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.EnumNames;
import tiltbox.physics.study.FigureTable;
import tiltbox.printing.TextTable;
import tiltbox.runtime.BackgroundThread;
import tiltbox.runtime.GameCatalogue;
import tiltbox.ui.display.Monitor;
import tiltbox.ui.display.OffScreen;
import tiltbox.ui.display.Size;
import tiltbox.ui.loop.FrameSink;
import tiltbox.ui.loop.PlainMonitorSink;
import tiltbox.ui.loop.SimulatedRefresh;

@Command(
        name = "bench",
        description = "Measure frames and latency on this computer. It touches neither the books nor the wires.")
final class BenchCommand extends Subcommand implements Runnable {
    enum Part {
        FIRST,
        FRAMES,
        COUNTS,
        LATENCY,
        STEADY,
        PLAY,
        SOUND
    }

    private static final double LONGEST_SECONDS = 86_400;

    @Parameters(
            paramLabel = "PART",
            description = {
                "first: the first two games after power-on. frames: each scene at its busiest.",
                "counts: the pixels, texture reads and bytes that each scene asks of a GPU.",
                "latency: from an edge to the refresh. steady: refreshes missed on a tour of every scene.",
                "play: game after game, flat out. sound: from an edge to its sound.",
                "The default is the first four."
            })
    private List<Part> parts = List.of(Part.FIRST, Part.FRAMES, Part.COUNTS, Part.LATENCY);

    @Option(names = "--game", paramLabel = "GAME", description = "Only this game (default: all, or nudge for one).")
    private @Nullable String game;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "How much play each part measures (default: 10, 120, 120, 60, 30, 3600 and 60).")
    private @Nullable Double seconds;

    @Option(names = "--size", paramLabel = "WxH", description = "The size off screen (default: ${DEFAULT-VALUE}).")
    private String size = "1280x720";

    @Option(
            names = "--monitor",
            description =
                    "Runs first, latency and steady on the real monitor, which a running cabinet must give up first.")
    private boolean monitor;

    @Mixin
    private final ConfigOption config = new ConfigOption();

    @Override
    public void run() {
        if (seconds != null && !(seconds >= 0.1 && seconds <= LONGEST_SECONDS)) {
            throw new BadInputException("--seconds must be from 0.1 to " + (int) LONGEST_SECONDS + ", not " + seconds);
        }
        GameCatalogue catalogue = GameCatalogue.standard();
        List<Game<?>> games = game == null ? catalogue.games() : List.of(catalogue.game(game));
        Size pixels = Size.parse(size);
        for (Part part : new TreeSet<>(parts)) {
            err().println("tiltbox: measuring " + EnumNames.of(part));
            TextTable.print(out(), measure(part, catalogue, games, pixels));
        }
    }

    private FigureTable measure(Part part, GameCatalogue catalogue, List<Game<?>> games, Size pixels) {
        LoopBench loop = new LoopBench(catalogue, games.getFirst());
        return switch (part) {
            case FIRST -> onRealTime(pixels, sink -> first(loop, sink));
            case STEADY -> onRealTime(pixels, sink -> steady(catalogue, games, sink));
            case SOUND -> onRealTime(pixels, sink -> SoundBench.presses(catalogue, sink, seconds(60)));
            case LATENCY ->
                monitor
                        ? onRealTime(pixels, sink -> presses(latency(), loop, sink, "on the monitor"))
                        : offScreen(camera -> pressesByStage(loop, camera, pixels));
            case FRAMES -> offScreen(camera -> new FrameBench(catalogue, games, camera, pixels).scenes(seconds(120)));
            case COUNTS -> offScreen(camera -> new FrameBench(catalogue, games, camera, pixels).counts(seconds(120)));
            case PLAY -> offScreen(camera -> new FrameBench(catalogue, games, camera, pixels).play(seconds(3600)));
        };
    }

    /** On the monitor if that was asked for, and otherwise against a simulated refresh. */
    private FigureTable onRealTime(Size pixels, Function<FrameSink, FigureTable> part) {
        if (!monitor) {
            return offScreen(camera -> part.apply(new SimulatedRefresh(camera, pixels)));
        }
        try (Monitor real = new Monitor(config.read().display())) {
            return part.apply(new PlainMonitorSink(real));
        }
    }

    private static FigureTable offScreen(Function<OffScreen, FigureTable> part) {
        try (OffScreen camera = new OffScreen()) {
            return part.apply(camera);
        }
    }

    private FigureTable pressesByStage(LoopBench loop, OffScreen camera, Size pixels) {
        FrameSink sink = new SimulatedRefresh(camera, pixels);
        camera.stopAfter(OffScreen.Stage.DRIVER);
        FigureTable table = presses(latency(), loop, sink, "no pixels");
        presses(
                table,
                loop,
                new SimulatedRefresh(camera, pixels, FrameStatistics.USUAL_REFRESH_MICROS / 2),
                "no pixels, 120 Hz");
        camera.stopAfter(OffScreen.Stage.PIXELS);
        return presses(table, loop, sink, "whole frames");
    }

    private FigureTable first(LoopBench loop, FrameSink sink) {
        List<FrameStatistics> games = loop.firstGames(sink, seconds(10));
        FigureTable table = table("The first two games after power-on, in ms a frame", "game");
        row(table, "first", games.getFirst().frame(), games.getFirst());
        return row(table, "second", games.getLast().frame(), games.getLast());
    }

    /** A scene's figures are those of its slowest visit, and its counts are of them all. */
    private FigureTable steady(GameCatalogue catalogue, List<Game<?>> games, FrameSink sink) {
        FigureTable table = table("Each scene on real time, in ms a frame", "scene");
        try (ExecutorService background = BackgroundThread.named("tour");
                SceneTour tour = SceneTour.ofEveryScene(catalogue, games, seconds(30), background)) {
            new LiveSceneTour(tour, sink).visits().forEach((scene, visits) -> {
                FrameStatistics all =
                        visits.stream().reduce(FrameStatistics::and).orElseThrow();
                row(table, scene, all.frame(), all);
            });
        }
        return table;
    }

    private FigureTable presses(FigureTable table, LoopBench loop, FrameSink sink, String drawing) {
        FrameStatistics paced = loop.presses(sink, true, seconds(60));
        // Only the cabinet's own loop needs enough frames to show a miss in a thousand.
        FrameStatistics plain = loop.presses(sink, false, seconds(60) / 4);
        row(table, "paced, " + drawing, paced.latency(), paced);
        return row(table, "plain, " + drawing, plain.latency(), plain);
    }

    private static FigureTable latency() {
        return table("From an edge to the refresh that shows it, in ms", "loop");
    }

    private static FigureTable table(String title, String rows) {
        return new FigureTable(title, rows, "median", "99 %", "worst", "frames", "missed", "coarser");
    }

    private static FigureTable row(
            FigureTable table, String name, FrameStatistics.Spread times, FrameStatistics reading) {
        return table.row(
                name,
                FrameBench.millis(times.median()),
                FrameBench.millis(times.percentile99()),
                FrameBench.millis(times.worst()),
                reading.frame().count(),
                reading.missedFrames(),
                reading.coarserFrames());
    }

    private double seconds(double usual) {
        return seconds == null ? usual : seconds;
    }
}
