package tiltbox.app.operator.view;

import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.look.Paint;
import tiltbox.app.operator.Qr;

/** Draws a QR code, black on white, with the quiet border that a reader needs. */
public final class QrPicture {
    private static final int BORDER = 4;

    private QrPicture() {}

    /** In a square with this top left corner and side. */
    public static void draw(Canvas canvas, Qr code, double x, double y, double side) {
        double module = side / (code.side() + 2 * BORDER);
        Paint.block(canvas, x, y, side, side, Colour.WHITE);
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
