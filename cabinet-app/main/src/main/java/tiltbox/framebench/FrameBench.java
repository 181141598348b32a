package tiltbox.framebench;

import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import tiltbox.core.readings.FrameStatistics;
import tiltbox.games.Game;
import tiltbox.physics.study.FigureTable;
import tiltbox.runtime.GameCatalogue;
import tiltbox.ui.display.DrawingTally;
import tiltbox.ui.display.OffScreen;
import tiltbox.ui.display.OffScreen.Stage;
import tiltbox.ui.display.Painter;
import tiltbox.ui.display.Size;

/** What each scene costs at its busiest, found by touring the whole cabinet on virtual time. */
public final class FrameBench {

    /** Whole frames are slow enough without a GPU that only one in this many is drawn. */
    private static final int SAMPLE_EVERY = 6;

    private static final int BUSIEST_FRAMES = 300;

    private record Frame(long micros, long bytes) {}

    private final com.sun.management.ThreadMXBean threads =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final GameCatalogue catalogue;
    private final List<Game<?>> games;
    private final OffScreen camera;
    private final Size size;

    public FrameBench(GameCatalogue catalogue, List<Game<?>> games, OffScreen camera, Size size) {
        this.catalogue = catalogue;
        this.games = games;
        this.camera = camera;
        this.size = size;
    }

    public FigureTable scenes(double playSeconds) {
        Map<String, List<Frame>> whole = tour(playSeconds, SAMPLE_EVERY, Stage.PIXELS, this::timed);
        Map<String, List<Frame>> driven = tour(playSeconds, SAMPLE_EVERY, Stage.DRIVER, this::timed);
        Map<String, List<Frame>> built = tour(playSeconds, 1, Stage.SCENE, this::timed);
        FigureTable table = new FigureTable(
                "Each scene's busiest 5 s at " + size.width() + "x" + size.height() + ", in ms a frame",
                "scene",
                "built: median",
                "99 %",
                "with driver",
                "whole: median",
                "99 %",
                "bytes: 99 %",
                "mean");
        whole.forEach((scene, drawn) -> {
            List<Frame> frames = built.getOrDefault(scene, List.of());
            List<Frame> busiest = busiest(frames, BUSIEST_FRAMES);
            List<Frame> fullest = busiest(drawn, BUSIEST_FRAMES / SAMPLE_EVERY);
            long bytes = frames.stream().mapToLong(Frame::bytes).sum() / Math.max(1, frames.size());
            table.row(
                    scene,
                    millis(percentile(busiest, 50)),
                    millis(percentile(busiest, 99)),
                    millis(percentile(
                            busiest(driven.getOrDefault(scene, List.of()), BUSIEST_FRAMES / SAMPLE_EVERY), 50)),
                    millis(percentile(fullest, 50)),
                    millis(percentile(fullest, 99)),
                    percentile(frames, Frame::bytes, 99),
                    bytes);
        });
        return table;
    }

    /** What each scene asks of a GPU, which is the same on any machine. */
    public FigureTable counts(double playSeconds) {
        FigureTable table = new FigureTable(
                "What a frame asks of the GPU at " + size.width() + "x" + size.height()
                        + "; the last four in 98 % of frames",
                "scene",
                "times a pixel is drawn: median",
                "98 %",
                "draw calls",
                "triangles",
                "million texture reads",
                "MB moved");
        double pixels = (double) size.width() * size.height();
        tour(playSeconds, SAMPLE_EVERY, Stage.SCENE, (turn, screen) -> {
                    turn.run();
                    return camera.count(size, screen);
                })
                .forEach((scene, frames) -> table.row(
                        scene,
                        hundredths(percentile(frames, frame -> Math.round(frame.pixels()), 50) / pixels),
                        hundredths(percentile(frames, frame -> Math.round(frame.pixels()), 98) / pixels),
                        percentile(frames, DrawingTally::calls, 98),
                        percentile(frames, DrawingTally::triangles, 98),
                        hundredths(percentile(frames, frame -> Math.round(frame.textureReads()), 98) / 1e6),
                        Math.round(percentile(frames, frame -> Math.round(frame.bytes()), 98) / 1e6)));
        return table;
    }

    /** Plays game after game, building every frame, so that the collector's pauses can be watched. */
    public FigureTable play(double seconds) {
        camera.stopAfter(Stage.DRIVER);
        long before = threads.getCurrentThreadAllocatedBytes();
        long frames = Math.round(seconds * 1e6 / FrameStatistics.USUAL_REFRESH_MICROS);
        try (SceneTour tour = new SceneTour(catalogue, games, 0, seconds, Runnable::run)) {
            Painter screen = tour.screen();
            for (long frame = 1; frame <= frames; frame++) {
                tour.advanceTo(frame * FrameStatistics.USUAL_REFRESH_MICROS);
                camera.draw(size, screen);
                camera.finish();
            }
        }
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        return new FigureTable(
                        "Play without a break, on virtual time, with the books and the score checks",
                        "frames",
                        "bytes a frame")
                .row(frames, bytes / frames);
    }

    private Frame timed(Runnable turn, Painter screen) {
        long bytes = threads.getCurrentThreadAllocatedBytes();
        long began = System.nanoTime();
        turn.run();
        camera.draw(size, screen);
        camera.finish();
        long micros = (System.nanoTime() - began) / 1000;
        bytes = threads.getCurrentThreadAllocatedBytes() - bytes;
        return new Frame(micros, bytes);
    }

    /** The measure is given the frame's turn of the machine to run, and the screen to draw. */
    private <T> Map<String, List<T>> tour(
            double playSeconds, int every, Stage outputs, BiFunction<Runnable, Painter, T> measure) {
        camera.stopAfter(outputs);
        Map<String, List<T>> scenes = new LinkedHashMap<>();
        Queue<Runnable> jobs = new ArrayDeque<>();
        try (SceneTour tour = SceneTour.ofEveryScene(catalogue, games, playSeconds, jobs::add)) {
            Painter screen = tour.screen();
            while (tour.isWarmingUp()) {
                camera.draw(size, screen);
                camera.finish();
            }
            for (long frame = every; !tour.over(); frame += every) {
                tour.advanceTo((frame - 1) * FrameStatistics.USUAL_REFRESH_MICROS);
                while (!jobs.isEmpty()) {
                    jobs.remove().run();
                }
                if (tour.abandoned()) {
                    continue;
                }
                long micros = frame * FrameStatistics.USUAL_REFRESH_MICROS;
                T measured = measure.apply(() -> tour.advanceTo(micros), screen);
                scenes.computeIfAbsent(tour.scene(), _ -> new ArrayList<>()).add(measured);
            }
        }
        return scenes;
    }

    /** The stretch with the highest median, which a few stray frames cannot decide. */
    private static List<Frame> busiest(List<Frame> frames, int length) {
        return IntStream.iterate(0, from -> from == 0 || from + length <= frames.size(), from -> from + length / 2)
                .mapToObj(from -> frames.subList(from, Math.min(frames.size(), from + length)))
                .max(Comparator.comparingLong(stretch -> percentile(stretch, 50)))
                .orElseThrow();
    }

    private static long percentile(List<Frame> frames, double percent) {
        return percentile(frames, Frame::micros, percent);
    }

    private static <T> long percentile(List<T> frames, ToLongFunction<T> figure, double percent) {
        Histogram values = new Histogram(3);
        frames.forEach(frame -> values.recordValue(figure.applyAsLong(frame)));
        return values.getValueAtPercentile(percent);
    }

    public static String millis(long micros) {
        return hundredths(micros / 1000.0);
    }

    private static String hundredths(double figure) {
        return String.format(Locale.ROOT, "%.2f", figure);
    }
}
