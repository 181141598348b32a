package tiltbox.app.scores.view;

import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Line;
import tiltbox.app.display.Painter;
import tiltbox.app.games.Rules;
import tiltbox.app.games.Stage;
import tiltbox.app.look.Look;
import tiltbox.app.look.Paint;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.Theme;
import tiltbox.app.look.View;
import tiltbox.app.replay.Playback;
import tiltbox.app.replay.Replay;
import tiltbox.app.sound.Speaker;

/** A replay as its player saw it, with its progress where the credits would be. */
public final class ReplayPage<R extends Rules> implements Painter {
    private static final double MIDDLE = (Theme.FLOOR + Canvas.HEIGHT) / 2;

    private final Playback<R> playback;
    private final View view;
    private final int accent;
    private final long endMicros;
    private long micros;

    public ReplayPage(Look<R> look, Replay replay, Speaker speaker) {
        playback = new Playback<>(look.game(), replay, Stage.unrecorded(speaker));
        view = look.view(playback.rules(), new Surroundings(false, false, 0, 0));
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
        double left = 44 + canvas.text("REPLAY", 22, MIDDLE, 32, Align.LEFT, accent);
        Line time = clock(clock(canvas.line(), micros).add(" / "), endMicros);
        canvas.text(time, width - 22, MIDDLE, 32, Align.RIGHT, Theme.TEXT);
        double length = width - 250 - left;
        double done = length * micros / Math.max(1, endMicros);
        Paint.block(canvas, left, MIDDLE - 3, length, 6, 0x50A3ABD0);
        Paint.block(canvas, left, MIDDLE - 3, done, 6, accent);
        canvas.shape().circle(left + done, MIDDLE, 9).fill(Theme.TEXT);
    }

    private static Line clock(Line line, long micros) {
        long seconds = micros / 1_000_000;
        return line.add(seconds / 60).add(seconds % 60 < 10 ? ":0" : ":").add(seconds % 60);
    }
}
