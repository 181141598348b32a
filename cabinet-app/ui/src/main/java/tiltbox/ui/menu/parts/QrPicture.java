package tiltbox.ui.menu.parts;

import tiltbox.core.menu.QrCode;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.FlatPaint;

/** Draws a QR code, black on white, with the quiet border that a reader needs. */
public final class QrPicture {
    private static final int BORDER = 4;

    private QrPicture() {}

    /** In a square with this top left corner and side. */
    public static void draw(Canvas canvas, QrCode code, double x, double y, double side) {
        double module = side / (code.side() + 2 * BORDER);
        FlatPaint.block(canvas, x, y, side, side, Colour.WHITE);
        for (int row = 0; row < code.side(); row++) {
            int from = 0;
            for (int column = 0; column <= code.side(); column++) {
                if (column == code.side() || !code.dark(column, row)) {
                    if (column > from) {
                        canvas.gradient(
                                x + (BORDER + from) * module,
                                y + (BORDER + row) * module,
                                (column - from) * module,
                                module,
                                Colour.BLACK,
                                Colour.BLACK);
                    }
                    from = column + 1;
                }
            }
        }
    }
}
