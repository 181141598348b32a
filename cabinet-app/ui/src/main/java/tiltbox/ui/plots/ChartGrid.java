package tiltbox.ui.plots;

import java.util.List;
import tiltbox.physics.study.Plot;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Painter;
import tiltbox.ui.display.Size;
import tiltbox.ui.look.Theme;

/** Some plots in a grid, two across. */
public record ChartGrid(List<Plot> plots) implements Painter {
    private static final Size CELL = new Size(900, 560);

    private int columns() {
        return Math.clamp(plots.size(), 1, 2);
    }

    private int rows() {
        return Math.max(1, Math.ceilDiv(plots.size(), columns()));
    }

    public Size size() {
        return new Size(columns() * CELL.width(), rows() * CELL.height());
    }

    @Override
    public void paint(Canvas canvas) {
        canvas.gradient(0, 0, canvas.width(), Canvas.HEIGHT, Theme.NIGHT, Theme.NIGHT);
        double wide = canvas.width() / columns();
        double high = Canvas.HEIGHT / rows();
        for (int i = 0; i < plots.size(); i++) {
            int row = i / columns();
            canvas.push().inset(i % columns() * wide, row * high, wide, high);
            new Chart(plots.get(i), canvas).draw();
            canvas.pop();
        }
    }
}
