package tiltbox.app.screens;

import java.util.function.Consumer;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Painter;
import tiltbox.app.machine.Guard;

/** A {@link Guard} for drawing, which leaves the canvas fit for whatever is drawn next. */
record PaintGuard(Guard guard) {
    PaintGuard(Consumer<RuntimeException> bugs) {
        this(new Guard(bugs));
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
