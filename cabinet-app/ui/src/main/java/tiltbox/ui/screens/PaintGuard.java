package tiltbox.ui.screens;

import java.util.function.Consumer;
import tiltbox.core.machine.ExceptionGuard;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Painter;

/** A {@link ExceptionGuard} for drawing, which leaves the canvas fit for whatever is drawn next. */
record PaintGuard(ExceptionGuard guard) {
    PaintGuard(Consumer<RuntimeException> bugs) {
        this(new ExceptionGuard(bugs));
    }

    boolean painted(Canvas canvas, Painter painter) {
        int depth = canvas.depth();
        boolean whole = guard.survives(Painter::paint, painter, canvas);
        if (!whole) {
            canvas.popTo(depth);
        }
        return whole;
    }
}
