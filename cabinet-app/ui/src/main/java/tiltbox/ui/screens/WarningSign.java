package tiltbox.ui.screens;

import tiltbox.ui.display.Canvas;
import tiltbox.ui.look.GameBadge;
import tiltbox.ui.look.Theme;

/** The sign for trouble. */
final class WarningSign {
    static final GameBadge SIGN = new GameBadge("warning", WarningSign::paint);

    private WarningSign() {}

    private static void paint(Canvas canvas) {
        GameBadge.sky(canvas, 0xFF200818, 0xFF601428, Theme.BAD);
        canvas.shape()
                .moveTo(0, -66)
                .lineTo(62, 42)
                .lineTo(-62, 42)
                .close()
                .fill(Theme.GOLD)
                .stroke(16, Theme.GOLD);
        canvas.shape().moveTo(0, -30).lineTo(0, 6).stroke(15, Theme.NIGHT);
        canvas.shape().circle(0, 30, 8.5).fill(Theme.NIGHT);
    }
}
