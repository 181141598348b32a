package tiltbox.core.menu.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.readings.FrameStatistics;
import tiltbox.games.events.Event;
import tiltbox.hal.io.Notice;

/** What the loop has measured of itself. The figures arrive as notices while the page is open. */
public final class TimingPage extends ListPage {
    /** The event that asks the loop to forget its figures. */
    public static final String RESET = "frame-times-reset";

    private @Nullable FrameStatistics reading;

    TimingPage(MenuMode menu) {
        super(menu, "Frame time");
    }

    @Override
    public void notice(Notice notice) {
        if (notice instanceof FrameStatistics latest) {
            reading = latest;
            refresh();
        }
    }

    @Override
    protected List<MenuRow> build() {
        if (reading == null) {
            return List.of(MenuRow.of("Not measured", "Only a cabinet that runs in real time has frames to measure."));
        }
        FrameStatistics.Spread frame = reading.frame();
        List<MenuRow> rows = new ArrayList<>();
        spread(
                rows,
                "Frame",
                frame,
                FrameStatistics.USUAL_REFRESH_MICROS,
                "From reading the inputs to the finished picture. Under 16.7 ms gives 60 a second.",
                "Frames");
        boolean steady = reading.missedFrames() * 100 <= frame.count();
        rows.add(MenuRow.of(
                        "Late frames",
                        "Frames that missed their refresh. If many do, lower render_scale in cabinet.toml.")
                .value(reading.missedFrames() + " of " + frame.count())
                .mark(steady ? MenuRow.Mark.GOOD : MenuRow.Mark.BAD));
        spread(
                rows,
                "Press",
                reading.latency(),
                2 * FrameStatistics.USUAL_REFRESH_MICROS,
                "From a switch's edge to the refresh that shows it. The monitor adds its own delay.",
                "Edges");
        rows.add(
                MenuRow.of("Start again", "Forgets these figures. To measure a game, choose this, play, and come back.")
                        .does(() -> menu.announce(new Event(RESET))));
        return rows;
    }

    private static void spread(
            List<MenuRow> rows, String what, FrameStatistics.Spread times, long limit, String help, String counted) {
        String note = counted + " measured: " + times.count();
        BiFunction<String, Long, MenuRow> row = (which, micros) -> MenuRow.of(what + which, help)
                .note(note)
                .value(times.count() == 0 ? "None yet" : MenuText.millis(micros));
        MenuRow.Mark mark = times.count() == 0
                ? MenuRow.Mark.NONE
                : times.percentile99() <= limit ? MenuRow.Mark.GOOD : MenuRow.Mark.BAD;
        rows.add(row.apply(", typical", times.median()));
        rows.add(row.apply(", 99 in 100", times.percentile99()).mark(mark));
        rows.add(row.apply(", worst", times.worst()));
    }
}
