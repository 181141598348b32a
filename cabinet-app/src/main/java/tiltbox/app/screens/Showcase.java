package tiltbox.app.screens;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Line;
import tiltbox.app.display.Painter;
import tiltbox.app.games.Play;
import tiltbox.app.games.Rules;
import tiltbox.app.games.Stage;
import tiltbox.app.league.LeagueBoard;
import tiltbox.app.league.view.LeaguePage;
import tiltbox.app.look.Backdrop;
import tiltbox.app.look.Badge;
import tiltbox.app.look.Look;
import tiltbox.app.look.Neon;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.Theme;
import tiltbox.app.look.View;
import tiltbox.app.machine.Cabinet;
import tiltbox.app.replay.Champion;
import tiltbox.app.scores.Board;
import tiltbox.app.scores.Boards;
import tiltbox.app.scores.HighScore;
import tiltbox.app.scores.Placing;
import tiltbox.app.scores.Referee;
import tiltbox.app.scores.view.BoardPage;
import tiltbox.app.sound.Volume;

/**
 * Shows one game: its name, its boards, a play of it, or a demo. A demo runs here and only while it is drawn, so it can touch
 * neither the books nor the events.
 */
final class Showcase<R extends Rules> {
    private static final long SHORTEST_DEMO_MICROS = 5_000_000;

    private final Look<R> look;
    private final Cabinet cabinet;
    private final Referee referee;
    private final PaintGuard guard;
    private final Painter viewing = this::drawView;
    private final Painter demonstrating = _ -> advanceDemo();
    private final Volume demoVolume;
    private final String title;
    private final Neon heading;
    private final Badge badge;
    private final BoardPage boards;

    private Surroundings controls = new Surroundings(false, false, 0, 0);
    private @Nullable Play<?> viewed;
    private @Nullable View view;
    private boolean viewFailed;
    private long viewedMicros;
    private @Nullable LeaguePage league;
    private @Nullable Demo demo;
    private int demos;
    private int demoMillisShown;
    private long demoAskedMicros = -1;
    private long demoBeganMicros;

    Showcase(Look<R> look, Cabinet cabinet, Referee referee, Consumer<RuntimeException> bugs) {
        this.look = look;
        this.cabinet = cabinet;
        this.referee = referee;
        guard = new PaintGuard(bugs);
        demoVolume = new Volume(cabinet.attractSpeaker());
        title = look.game().profile().title().toUpperCase(Locale.ROOT);
        heading = new Neon(title, look.accent());
        badge = new Badge(title, look::emblem);
        boards = new BoardPage(heading, look.game().profile(), look.accent());
    }

    Look<R> look() {
        return look;
    }

    String title() {
        return title;
    }

    Neon heading() {
        return heading;
    }

    /** Draws its badge, rocking gently. */
    void drawBadge(Canvas canvas, double x, double y, double side) {
        badge.draw(canvas, x, y, side, 0.06 * Math.sin(cabinet.micros() / 7e5 + x));
    }

    Badge badge() {
        return badge;
    }

    /** Such as "RECORD 12,340 JIM"; empty if there is none. */
    Line record(Canvas canvas) {
        List<Board.Row> rows = cabinet.boards(look.game()).allTime().rows();
        for (int i = 0; i < rows.size(); i++) {
            HighScore entry = rows.get(i).entry();
            if (!entry.score().marked()) {
                Line line = canvas.line().add("RECORD ");
                Theme.score(line, look.game().profile().scoring(), entry.score().value());
                return line.add(entry.initials().isEmpty() ? "" : "  ").add(entry.initials());
            }
        }
        return canvas.line();
    }

    /** Enough for a picture of the controls. Allocates only when they have changed. */
    Surroundings controls() {
        if (controls.keyboard() != cabinet.fitted().keyboard()
                || controls.sensor() != cabinet.sensed()
                || controls.calm() != cabinet.calm()) {
            controls = surroundings();
        }
        return controls;
    }

    private Surroundings surroundings() {
        Boards best = cabinet.boards(look.game());
        return new Surroundings(
                cabinet.fitted().keyboard(),
                cabinet.sensed(),
                best.record(),
                best.recordFeat(),
                champion(),
                cabinet.calm());
    }

    private @Nullable Champion champion() {
        return referee.champion(look.game().profile().id());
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
            league = new LeaguePage(heading, look.accent());
        }
        league.draw(canvas, cabinet.league(), board, seconds, cabinet.micros() / 1e6);
    }

    /** What marks the present demo as one. */
    String demoWords() {
        return demo == null ? Demo.WORDS : demo.words();
    }

    /** Draws a play of this game as it stands at this point of its own time. */
    void drawPlay(Canvas canvas, Play<?> play, long micros) {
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

    @SuppressWarnings("unchecked") // the caller found this showcase by the play's game
    private void drawView(Canvas canvas) {
        Play<?> play = Objects.requireNonNull(viewed);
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
            Champion champion = demos++ % 2 == 0 ? champion() : null;
            Stage stage = Stage.unrecorded(demoVolume);
            demo = champion == null || champion.replay().micros() < skipped + SHORTEST_DEMO_MICROS
                    ? Demo.piloted(look.game(), demoBeganMicros, stage)
                    : Demo.of(look.game(), champion, stage);
            demoVolume.set(0);
            demo.advanceTo(skipped);
        }
        demoVolume.set(cabinet.quiet() ? 0 : 100);
        if (demo != null) {
            demo.advanceTo(now - demoBeganMicros);
        }
    }
}
