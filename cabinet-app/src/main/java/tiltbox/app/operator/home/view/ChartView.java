package tiltbox.app.operator.home.view;

import java.util.List;
import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.look.Ease;
import tiltbox.app.look.Paint;
import tiltbox.app.look.Theme;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.books.BarChart;
import tiltbox.app.operator.view.Frame;
import tiltbox.app.operator.view.Hint;
import tiltbox.app.operator.view.HintView;

/** Draws a bar chart: as many bars as have room for their labels, and the chosen one's figure in large type. */
final class ChartView {
    private static final double CEILING = 400;
    private static final double FLOOR = 800;
    private static final List<Hint> HINTS =
            List.of(new Hint(Hint.Control.LEFT_RIGHT, "Move"), new Hint(Hint.Control.UP_DOWN, "Span"), Hint.BACK);

    private ChartView() {}

    static void draw(Canvas canvas, Operator operator, BarChart chart) {
        Theme.panel(canvas, Frame.left(canvas), Frame.TOP, Frame.width(canvas), Frame.BOTTOM - Frame.TOP, Frame.EDGE);
        double left = Frame.left(canvas) + (canvas.portrait() ? 16 : 34);
        double width = canvas.width() - 2 * left;
        List<BarChart.Bar> bars = chart.series().bars();
        BarChart.Bar chosen = bars.get(chart.chosen());
        tabs(canvas, chart, left);
        canvas.text(chosen.figure(), left, 272, 68, Align.LEFT, Theme.GOLD);
        canvas.paragraph(chosen.name(), left, 334, width, 32, Align.LEFT, Frame.INK, 1);

        int shown = Math.min(bars.size(), (int) (width / (chosen.label().length() > 2 ? 72 : 48)));
        // The window moves a whole screen at a time, so that the bars stand still while the stick walks along them.
        int first = Math.max(0, bars.size() - shown * (1 + (bars.size() - 1 - chart.chosen()) / shown));
        BarChart.Bar tallest = bars.get(first);
        for (int i = first; i < first + shown; i++) {
            tallest = bars.get(i).value() > tallest.value() ? bars.get(i) : tallest;
        }
        for (int line = 0; line <= 4; line++) {
            int colour = line == 4 ? Theme.QUIET : Colour.fade(Frame.EDGE, 0.7);
            Paint.block(canvas, left, Ease.between(CEILING, FLOOR, line / 4.0) - 1, width, 2.2, colour);
        }
        if (tallest.value() > 0) {
            canvas.text(tallest.figure(), left + width, CEILING - 24, 30, Align.RIGHT, Theme.QUIET);
        }
        double pitch = width / shown;
        double scale = (FLOOR - CEILING) * Ease.out(operator.secondsOnPage() / 0.35) / Math.max(1, tallest.value());
        for (int i = 0; i < shown; i++) {
            bar(canvas, bars.get(first + i), left + pitch * (i + 0.5), pitch, scale, first + i == chart.chosen());
        }
        HintView.draw(canvas, operator, HINTS);
    }

    private static void tabs(Canvas canvas, BarChart chart, double left) {
        double x = left;
        for (int i = 0; i < chart.all().size(); i++) {
            BarChart.Series series = chart.all().get(i);
            boolean shown = series.name().equals(chart.series().name());
            double width = canvas.textWidth(series.name(), 30) + 36;
            if (shown) {
                Frame.highlight(canvas, x, 162, width, 52, Frame.ACCENT);
            }
            canvas.text(series.name(), x + width / 2, 188, 30, Align.CENTRE, shown ? Colour.WHITE : Theme.QUIET);
            x += width + 8;
        }
    }

    private static void bar(Canvas canvas, BarChart.Bar bar, double x, double pitch, double scale, boolean chosen) {
        double width = Math.min(190, 0.72 * pitch);
        double height = Math.max(3, bar.value() * scale);
        int colour = chosen ? Theme.GOLD : bar.weekend() ? Theme.PINK : Frame.ACCENT;
        if (chosen) {
            canvas.gradient(x - pitch / 2, CEILING, pitch, FLOOR - CEILING, 0x00FFCE45, 0x28FFCE45);
            Paint.block(canvas, x - width / 2, FLOOR + 50, width, 4, colour);
        }
        canvas.gradient(x - width / 2, FLOOR - height, width, height, colour, Colour.lit(colour, 0.32));
        canvas.gradient(x - width / 2, FLOOR - height, width, 3, Colour.mix(colour, Colour.WHITE, 0.6), colour);
        canvas.text(bar.label(), x, FLOOR + 30, 30, Align.CENTRE, chosen ? Theme.GOLD : Theme.QUIET);
        if (canvas.textWidth(bar.figure(), 32) < width && height > 60) {
            canvas.text(bar.figure(), x, FLOOR - height + 30, 32, Align.CENTRE, Theme.NIGHT);
        }
    }
}
