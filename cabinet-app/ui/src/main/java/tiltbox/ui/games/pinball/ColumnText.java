package tiltbox.ui.games.pinball;

import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;

/** Sets text in a column whose width depends on the monitor. */
final class ColumnText {
    private ColumnText() {}

    /** Centred on (x, y), as large as fits up to this size. */
    static void fitted(Canvas canvas, CharSequence text, double x, double y, double size, double width, int colour) {
        canvas.text(text, x, y, canvas.fit(text, size, width), Align.CENTRE, colour);
    }

    /** Centred on (x, y): on one line if it fits, and otherwise on two. */
    static void wrapped(Canvas canvas, String text, double x, double y, double size, double width, int colour) {
        double first = canvas.textWidth(text, size) <= width ? y : y - 0.6 * size;
        canvas.paragraph(text, x, first, width, size, Align.CENTRE, colour, 2);
    }
}
