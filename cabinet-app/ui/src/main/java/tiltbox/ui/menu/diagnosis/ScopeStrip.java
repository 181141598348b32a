package tiltbox.ui.menu.diagnosis;

import tiltbox.core.menu.diagnosis.SignalHistory;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.FlatPaint;

/** The parts of an oscilloscope's face. Time runs to the right. */
final class ScopeStrip {
    private static final int FACE = 0xC0040614;
    private static final int RULE = 0x203FE0FF;

    private ScopeStrip() {}

    static void graticule(Canvas canvas, double x, double y, double width, double height, int divisions) {
        FlatPaint.block(canvas, x, y, width, height, FACE);
        for (int i = 0; i <= divisions; i++) {
            FlatPaint.block(canvas, x + width * i / divisions - 1.5, y, 3, height, RULE);
        }
    }

    /** Bars that stand on a line, each {@code scale} high for a value of 1 and no higher than {@code most}. */
    static void bars(
            Canvas canvas,
            SignalHistory history,
            double x,
            double base,
            double width,
            double scale,
            double most,
            int colour) {
        double pitch = width / SignalHistory.COLUMNS;
        for (int i = 0; i < SignalHistory.COLUMNS; i++) {
            double tall = Math.clamp(history.column(i) * scale, -most, most);
            if (tall > 0) {
                canvas.gradient(x + i * pitch, base - tall, pitch, tall, colour, Colour.fade(colour, 0.35));
            } else if (tall < 0) {
                canvas.gradient(x + i * pitch, base, pitch, -tall, Colour.fade(colour, 0.35), colour);
            }
        }
        FlatPaint.block(canvas, x, base - 1.5, width, 3, colour);
    }

    /** A mark wherever the history is not 0. */
    static void marks(
            Canvas canvas, SignalHistory history, double x, double y, double width, double height, int colour) {
        for (int i = 0; i < SignalHistory.COLUMNS; i++) {
            if (history.column(i) != 0) {
                FlatPaint.block(canvas, x + (width - 5) * i / SignalHistory.COLUMNS, y, 5, height, colour);
            }
        }
    }
}
