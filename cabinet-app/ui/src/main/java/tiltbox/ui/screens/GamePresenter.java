package tiltbox.ui.screens;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tiltbox.core.league.LeagueBoard;
import tiltbox.core.machine.ReadOnlyCabinet;
import tiltbox.core.scores.GameBoards;
import tiltbox.core.scores.HighScore;
import tiltbox.core.scores.Placing;
import tiltbox.core.scores.ScoreBoard;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.Rules;
import tiltbox.games.replay.BestReplay;
import tiltbox.games.sound.VolumeControl;
import tiltbox.hal.text.Text;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Painter;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.Backdrop;
import tiltbox.ui.look.GameBadge;
import tiltbox.ui.look.GameLook;
import tiltbox.ui.look.GameView;
import tiltbox.ui.look.NeonText;
import tiltbox.ui.look.Theme;
import tiltbox.ui.look.ViewContext;
import tiltbox.ui.scores.BoardPage;

/**
 * Shows one game: its name, its boards, a play of it, or a demo. A demo runs here and only while it is drawn, so it can touch
 * neither the books nor the events.
 */
final class GamePresenter<R extends Rules> {
    private static final long SHORTEST_DEMO_MICROS = 5_000_000;

    private final GameLook<R> look;
    private final ReadOnlyCabinet cabinet;
    private final PaintGuard guard;
    private final Painter viewing = this::drawView;
    private final Painter demonstrating = _ -> advanceDemo();
    private final VolumeControl demoVolume;
    private final Text title;
    private final NeonText heading;
    private final GameBadge badge;
    private final BoardPage boards;

    private ViewContext controls = new ViewContext(false, false, 0, 0);
    private @Nullable GameRun<?> viewed;
    private @Nullable GameView view;
    private boolean viewFailed;
    private long viewedMicros;
    private @Nullable LeagueBoardPage league;
    private @Nullable DemoGame demo;
    private int demos;
    private int demoMillisShown;
    private long demoAskedMicros = -1;
    private long demoBeganMicros;

    GamePresenter(GameLook<R> look, ReadOnlyCabinet cabinet, Consumer<RuntimeException> bugs) {
        this.look = look;
        this.cabinet = cabinet;
        guard = new PaintGuard(bugs);
        demoVolume = new VolumeControl(cabinet.attractSpeaker());
        title = look.game().profile().title().inCapitals();
        heading = new NeonText(title, look.accent());
        badge = new GameBadge(look.game().profile().id(), look::emblem);
        boards = new BoardPage(heading, look.game().profile(), look.accent());
    }

    GameLook<R> look() {
        return look;
    }

    String title(Canvas canvas) {
        return canvas.words(title);
    }

    NeonText heading() {
        return heading;
    }

    /** Draws its badge, rocking gently. */
    void drawBadge(Canvas canvas, double x, double y, double side) {
        badge.draw(canvas, x, y, side, 0.06 * Math.sin(cabinet.micros() / 7e5 + x));
    }

    GameBadge badge() {
        return badge;
    }

    /** Such as "RECORD 12,340 JIM"; empty if there is none. */
    TextLine record(Canvas canvas) {
        List<ScoreBoard.Row> rows = cabinet.boards(look.game()).allTime().rows();
        for (int i = 0; i < rows.size(); i++) {
            HighScore entry = rows.get(i).entry();
            if (!entry.score().marked()) {
                return Theme.score(
                                canvas.line(),
                                look.game().profile().scoring(),
                                entry.score().value())
                        .next()
                        .add(entry.initials())
                        .into(entry.initials().isEmpty() ? "result.record_unsigned" : "result.record");
            }
        }
        return canvas.line();
    }

    /** Enough for a picture of the controls. Allocates only when they have changed. */
    ViewContext controls() {
        if (controls.keyboard() != cabinet.fitted().keyboard()
                || controls.sensor() != cabinet.sensed()
                || controls.calm() != cabinet.calm()) {
            controls = surroundings();
        }
        return controls;
    }

    private ViewContext surroundings() {
        GameBoards best = cabinet.boards(look.game());
        return new ViewContext(
                cabinet.fitted().keyboard(),
                cabinet.sensed(),
                best.record(),
                best.recordFeat(),
                cabinet.bestReplay(look.game()),
                cabinet.calm());
    }

    void drawBoards(Canvas canvas, List<Placing> fresh, double seconds, double lasts) {
        boards.draw(canvas, cabinet.boards(look.game()), fresh, seconds, lasts, cabinet.micros() / 1e6);
    }

    void drawLeague(Canvas canvas, double seconds, double lasts) {
        LeagueBoard board = cabinet.league().board(look.game().profile());
        if (board == null) { // the cabinet has just left its league
            drawBoards(canvas, List.of(), seconds, lasts);
            return;
        }
        if (league == null) {
            league = new LeagueBoardPage(heading, look.accent());
        }
        league.draw(canvas, cabinet.league(), board, seconds, cabinet.micros() / 1e6);
    }

    /** What marks the present demo as one. */
    Text demoWords() {
        return demo == null ? DemoGame.WORDS : demo.words();
    }

    /** Draws a play of this game as it stands at this point of its own time. */
    void drawPlay(Canvas canvas, GameRun<?> play, long micros) {
        if (viewed != play) {
            viewed = play;
            view = null;
            viewFailed = false;
        }
        viewedMicros = micros;
        viewFailed = viewFailed || !guarded(canvas, viewing);
        if (viewFailed) {
            Backdrop.draw(canvas, look.accent(), cabinet.micros() / 1e6);
        }
    }

    @SuppressWarnings("unchecked") // the caller found this presenter by the play's game
    private void drawView(Canvas canvas) {
        GameRun<?> play = Objects.requireNonNull(viewed);
        if (view == null) {
            view = look.view((R) play.rules(), surroundings());
        }
        view.draw(canvas, play.blend(viewedMicros));
    }

    /** Fills a rectangle with the demo that has been on show for this long, and begins another whenever one ends. */
    void drawDemo(Canvas canvas, int millisShown, double x, double y, double wide, double high) {
        drawDemo(window(canvas.push(), x, y, wide, high), millisShown);
        canvas.pop();
    }

    /** Under the credits' strip a game draws nothing that matters, so that part is left out. */
    static Canvas window(Canvas canvas, double x, double y, double wide, double high) {
        return canvas.clip(x, y, wide, high).inset(x, y, wide, high * Canvas.HEIGHT / Theme.FLOOR);
    }

    /** Does something of the game's own, so that a bug in it stops nothing else. */
    boolean guarded(Canvas canvas, Painter part) {
        return guard.painted(canvas, part);
    }

    private void drawDemo(Canvas canvas, int millisShown) {
        demoMillisShown = millisShown;
        if (!guarded(canvas, demonstrating)) {
            demo = null;
        }
        if (demo == null) {
            Backdrop.draw(canvas, look.accent(), cabinet.micros() / 1e6);
        } else {
            drawPlay(canvas, demo.play(), cabinet.micros() - demoBeganMicros);
        }
    }

    private void advanceDemo() {
        long now = cabinet.micros();
        long asked = now - now % 1000 - 1000L * demoMillisShown;
        if (asked != demoAskedMicros || (demo != null && demo.over())) {
            long skipped = Math.round(look.demoFromSeconds() * 1e6);
            demoBeganMicros = (asked != demoAskedMicros ? asked : now) - skipped;
            demoAskedMicros = asked;
            demo = null;
            // The best game and the pilot take turns, so that a regular sees something new.
            BestReplay champion = demos++ % 2 == 0 ? cabinet.bestReplay(look.game()) : null;
            GameOutputs outputs = GameOutputs.unrecorded(demoVolume);
            demo = champion == null || champion.replay().micros() < skipped + SHORTEST_DEMO_MICROS
                    ? DemoGame.piloted(look.game(), demoBeganMicros, outputs)
                    : DemoGame.of(look.game(), champion, outputs);
            demoVolume.set(0);
            demo.advanceTo(skipped);
        }
        demoVolume.set(cabinet.quiet() ? 0 : 100);
        if (demo != null) {
            demo.advanceTo(now - demoBeganMicros);
        }
    }
}
