package tiltbox.ui.plots;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import tiltbox.physics.study.Plot;
import tiltbox.physics.study.StudyClaim;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Shape;
import tiltbox.ui.look.Theme;

/** One plot, filling a canvas. */
final class Chart {
    private static final List<Integer> COLOURS =
            List.of(Theme.CYAN, Theme.PINK, Theme.GOLD, Theme.GOOD, 0xFFB08CFF, 0xFFFF8A4C, Theme.TEXT, Theme.BAD);
    private static final double TOP = 200;
    private static final double BOTTOM = 860;
    private static final double LEFT = 165;

    private final Plot plot;
    private final Canvas canvas;
    private final ChartAxis across;
    private final ChartAxis up;

    Chart(Plot plot, Canvas canvas) {
        this.plot = plot;
        this.canvas = canvas;
        double margin = plot.marks().stream()
                .filter(mark -> mark.axis() == Plot.Axis.Y)
                .mapToDouble(mark -> canvas.textWidth(mark.label(), 30) + 40)
                .reduce(60, Math::max);
        across = ChartAxis.around(extent(plot, Plot.Axis.X, Plot.Point::x), LEFT, canvas.width() - margin);
        up = ChartAxis.around(extent(plot, Plot.Axis.Y, Plot.Point::y), BOTTOM, TOP);
    }

    private static DoubleSummaryStatistics extent(Plot plot, Plot.Axis axis, ToDoubleFunction<Plot.Point> value) {
        DoubleStream points = plot.series().stream()
                .flatMap(series -> series.points().stream())
                .mapToDouble(value);
        DoubleStream marks = plot.marks().stream()
                .filter(mark -> mark.axis() == axis)
                .flatMapToDouble(mark -> DoubleStream.of(mark.from(), mark.to()));
        return DoubleStream.concat(points, marks).filter(Double::isFinite).summaryStatistics();
    }

    void draw() {
        double room = canvas.width() - LEFT - 40;
        canvas.text(plot.title(), LEFT, 58, canvas.fit(plot.title(), 48, room), Align.LEFT, Theme.TEXT);
        axes();
        plot.marks().forEach(this::mark);
        List<String> names =
                plot.series().stream().map(Plot.Series::name).distinct().toList();
        plot.series().forEach(series -> series(series, colour(names.indexOf(series.name()))));
        double size = canvas.fit(String.join("     ", names) + "     ", 32, room);
        double x = LEFT;
        for (int i = 0; i < names.size(); i++) {
            canvas.shape().circle(x + 10, 125, size / 3).fill(colour(i));
            x += canvas.text(names.get(i), x + 0.9 * size, 125, size, Align.LEFT, colour(i)) + 1.4 * size;
        }
    }

    private static int colour(int index) {
        return COLOURS.get(index % COLOURS.size());
    }

    private void axes() {
        int grid = Colour.fade(Theme.QUIET, 0.2);
        for (int i = 0; i <= across.ticks(); i++) {
            double x = across.place(across.valueOf(i));
            canvas.shape().moveTo(x, TOP).lineTo(x, BOTTOM).stroke(2, grid);
            canvas.text(StudyClaim.figure(across.valueOf(i), ""), x, BOTTOM + 36, 30, Align.CENTRE, Theme.QUIET);
        }
        for (int i = 0; i <= up.ticks(); i++) {
            double y = up.place(up.valueOf(i));
            canvas.shape().moveTo(LEFT, y).lineTo(across.to(), y).stroke(2, grid);
            canvas.text(StudyClaim.figure(up.valueOf(i), ""), LEFT - 16, y, 30, Align.RIGHT, Theme.QUIET);
        }
        canvas.text(plot.xLabel(), (LEFT + across.to()) / 2, 950, 34, Align.CENTRE, Theme.TEXT);
        canvas.push().translate(38, (TOP + BOTTOM) / 2).rotate(-Math.PI / 2);
        canvas.text(plot.yLabel(), 0, 0, 34, Align.CENTRE, Theme.TEXT);
        canvas.pop();
    }

    /** Its label goes outside the frame, where there are no points to hide. */
    private void mark(Plot.Mark mark) {
        boolean upright = mark.axis() == Plot.Axis.X;
        ChartAxis scale = upright ? across : up;
        double near = Math.min(scale.place(mark.from()), scale.place(mark.to()));
        double thick = Math.abs(scale.place(mark.to()) - scale.place(mark.from()));
        int tint = Colour.fade(Theme.TEXT, thick == 0 ? 0.7 : 0.12);
        if (upright) {
            canvas.shape().box(near - 1.5, TOP, thick + 3, BOTTOM - TOP, 0).fill(tint);
            canvas.text(mark.label(), near + thick / 2, TOP - 26, 30, Align.CENTRE, Theme.TEXT);
        } else {
            canvas.shape()
                    .box(LEFT, near - 1.5, across.to() - LEFT, thick + 3, 0)
                    .fill(tint);
            canvas.text(mark.label(), across.to() + 16, near + thick / 2, 30, Align.LEFT, Theme.TEXT);
        }
    }

    private void series(Plot.Series series, int colour) {
        Shape shape = canvas.shape();
        boolean joined = false;
        for (Plot.Point point : series.points()) {
            double x = across.place(point.x());
            double y = up.place(point.y());
            if (series.style() == Plot.Style.DOTS) {
                shape.circle(x, y, 7);
            } else if (joined) {
                shape.lineTo(x, y);
            } else {
                shape.moveTo(x, y);
                joined = true;
            }
        }
        if (series.style() == Plot.Style.DOTS) {
            shape.fill(Colour.fade(colour, 0.85));
        } else {
            shape.stroke(4.5, colour);
        }
    }
}
