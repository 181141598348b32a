package tiltbox.ui.scores;

import tiltbox.games.GameOutputs;
import tiltbox.games.Rules;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayPlayback;
import tiltbox.games.sound.Speaker;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Painter;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.GameLook;
import tiltbox.ui.look.GameView;
import tiltbox.ui.look.Theme;
import tiltbox.ui.look.ViewContext;

/** A replay as its player saw it, with its progress where the credits would be. */
public final class ReplayPage<R extends Rules> implements Painter {
    private static final double MIDDLE = (Theme.FLOOR + Canvas.HEIGHT) / 2;

    private final ReplayPlayback<R> playback;
    private final GameView view;
    private final int accent;
    private final long endMicros;
    private long micros;

    public ReplayPage(GameLook<R> look, Replay replay, Speaker speaker) {
        playback = new ReplayPlayback<>(look.game(), replay, GameOutputs.unrecorded(speaker));
        view = look.view(playback.rules(), new ViewContext(false, false, 0, 0));
        accent = look.accent();
        endMicros = replay.micros();
    }

    public void advanceTo(long time) {
        micros = Math.clamp(time, micros, endMicros);
        playback.advanceTo(micros);
    }

    @Override
    public void paint(Canvas canvas) {
        canvas.letterbox();
        view.draw(canvas, playback.play().blend(micros));
        double width = canvas.width();
        canvas.gradient(0, Theme.FLOOR, width, Canvas.HEIGHT - Theme.FLOOR, 0xF0080A1E, 0xFF030410);
        double left = 44 + canvas.text(canvas.words("demo.replay"), 22, MIDDLE, 32, Align.LEFT, accent);
        TextLine time = clock(clock(canvas.line(), micros).add(" / "), endMicros);
        canvas.text(time, width - 22, MIDDLE, 32, Align.RIGHT, Theme.TEXT);
        double length = width - 250 - left;
        double done = length * micros / Math.max(1, endMicros);
        FlatPaint.block(canvas, left, MIDDLE - 3, length, 6, 0x50A3ABD0);
        FlatPaint.block(canvas, left, MIDDLE - 3, done, 6, accent);
        canvas.shape().circle(left + done, MIDDLE, 9).fill(Theme.TEXT);
    }

    private static TextLine clock(TextLine line, long micros) {
        long seconds = micros / 1_000_000;
        return line.add(seconds / 60).add(seconds % 60 < 10 ? ":0" : ":").add(seconds % 60);
    }
}
