package tiltbox.ui.screens;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.machine.ReadOnlyCabinet;
import tiltbox.core.machine.ResultMode;
import tiltbox.core.scores.Placing;
import tiltbox.games.GameRun;
import tiltbox.games.Score;
import tiltbox.games.ScoreKind;
import tiltbox.hal.text.Text;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Painter;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.Backdrop;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.NeonText;
import tiltbox.ui.look.Theme;
import tiltbox.ui.scores.Medals;

/** How the game went, where that stands, and the offer of another. The game's last frame dims away behind it. */
final class ResultPage {
    private static final NeonText GAME_OVER = new NeonText(Text.of("result.game_over"), Theme.GOLD);
    private static final NeonText SLAM = new NeonText(Text.of("result.slam.heading"), Theme.BAD);
    private static final NeonText SORRY = new NeonText(Text.of("result.failed.heading"), Theme.CYAN);
    static final List<Painter> SCENERY = List.of(GAME_OVER::draw, SLAM::draw, SORRY::draw, WarningSign.SIGN::prepare);

    private static final double DIMS_SECONDS = 0.5;
    private static final double BOTTOM = 700;

    private ResultPage() {}

    static void draw(Canvas canvas, ReadOnlyCabinet cabinet, ResultMode result, GamePresenter<?> presenter) {
        double seconds = cabinet.secondsInMode();
        double width = canvas.width();
        boolean tall = canvas.portrait();
        GameRun<?> play = result.play();
        boolean slam = result.outcome().reason().equals("slam");
        boolean scored = !result.outcome().scores().isEmpty();
        int accent = slam ? Theme.BAD : presenter.look().accent();
        if (play != null && seconds < DIMS_SECONDS) {
            canvas.push().inset(0, 0, width, Canvas.HEIGHT);
            presenter.drawPlay(canvas, play, Long.MAX_VALUE >> 16);
            canvas.pop();
            veil(canvas, seconds / DIMS_SECONDS);
        } else {
            Backdrop.draw(canvas, accent, cabinet.micros() / 1e6);
            veil(canvas, play == null ? 0 : 2 - seconds / DIMS_SECONDS);
        }
        double landed = 0.5 + 0.5 * Easing.pop(seconds * 3);
        canvas.push().translate(width / 2, tall ? 76 : 122).scale(landed, landed);
        (scored ? GAME_OVER : slam ? SLAM : SORRY).draw(canvas, 0, 0, Math.min(1100, width - 10), tall ? 140 : 220);
        canvas.pop();

        double wide = Math.min(1280, width - (tall ? 32 : 60));
        double left = (width - wide) / 2;
        canvas.push().fade(Easing.out(seconds * 3 - 0.4));
        Theme.panel(canvas, left, 246, wide, BOTTOM - 246, accent);
        double badgeX = tall ? width / 2 : left + 220;
        if (scored) {
            presenter.drawBadge(canvas, badgeX, tall ? 244 : 473, tall ? 220 : 380);
        } else {
            WarningSign.SIGN.draw(canvas, badgeX, tall ? 244 : 473, tall ? 220 : 380, 0);
        }
        // The words have a column of their own, under the badge or beside it.
        double room = wide - (tall ? 44 : 480);
        double top = tall ? 350 : 270;
        canvas.translate(tall ? width / 2 : left + 430 + room / 2, 0);
        canvas.text(presenter.title(canvas), 0, top + 30, tall ? 40 : 50, Align.CENTRE, accent);
        double middle = (top + BOTTOM) / 2;
        if (!scored) {
            excuse(canvas, slam, middle, room);
        } else {
            if (result.outcome().scores().size() == 1) {
                single(canvas, result, middle, room, seconds);
            } else {
                several(canvas, result, middle, room);
            }
            Theme.caption(canvas, presenter.record(canvas), 0, BOTTOM - 44, 38, room, Theme.QUIET);
        }
        canvas.pop();
        Theme.caption(canvas, canvas.words("result.again"), width / 2, 748, 46, width, Theme.TEXT);
        CoinPrompt.draw(canvas, cabinet, 826, cabinet.offer().affordable(result.game()));
    }

    private static void veil(Canvas canvas, double share) {
        if (share > 0) {
            int dark = Colour.fade(Theme.NIGHT, share);
            FlatPaint.block(canvas, 0, 0, canvas.width(), Canvas.HEIGHT, dark);
        }
    }

    private static void excuse(Canvas canvas, boolean slam, double middle, double room) {
        double size = canvas.portrait() ? 42 : 60;
        String what = canvas.words(slam ? "result.slam.reason" : "result.failed.reason");
        double first = middle - 0.6 * size * (canvas.lines(what, room, size) - 1);
        canvas.paragraph(what, 0, first, room, size, Align.CENTRE, Theme.TEXT, 3);
        String credits = canvas.words(slam ? "result.slam.credits" : "result.failed.credits");
        Theme.caption(canvas, credits, 0, BOTTOM - 50, 40, room, Theme.GOOD);
    }

    private static void single(Canvas canvas, ResultMode result, double middle, double room, double seconds) {
        Score score = result.outcome().scores().getFirst();
        ScoreKind scoring = result.game().profile().scoring();
        Placing placing = placingOf(result, 0);
        // It is not counted up, since figures this large would flash as they changed.
        TextLine figures = written(canvas, scoring, score);
        double size = canvas.fit(figures, canvas.portrait() ? 124 : 170, room);
        canvas.text(
                figures,
                0,
                middle - 50 - 16 * (1 - Easing.out(2 * seconds)),
                size,
                Align.CENTRE,
                Theme.TEXT,
                placing == null ? Theme.SHADOW : Colour.fade(Theme.GOLD, 0.8));
        double y = middle + (canvas.portrait() ? 56 : 82);
        if (score.value() == 0) {
            String first = canvas.words(
                    result.game().profile().instructions().getFirst().effect());
            Theme.caption(canvas, canvas.line().add(first).into("result.advice"), 0, y, 48, room, Theme.CYAN);
        } else if (placing == null) {
            Theme.caption(canvas, canvas.words("result.unplaced"), 0, y, 48, room, Theme.TEXT);
        } else {
            int metal = Medals.colour(placing.place());
            canvas.glow(0, y, room / 2, 56, Colour.fade(metal, 0.3));
            Theme.caption(canvas, Medals.standing(canvas, placing), 0, y, 64, room, metal);
        }
    }

    private static void several(Canvas canvas, ResultMode result, double middle, double room) {
        List<Score> scores = result.outcome().scores();
        ScoreKind scoring = result.game().profile().scoring();
        long best = result.outcome().best(scoring);
        boolean tall = canvas.portrait();
        double size = tall ? 40 : 54;
        double pitch = Math.min(2 * size, (tall ? 216.0 : 280.0) / scores.size());
        double scoreRight = room / 2 - (tall ? 100 : 250);
        for (int i = 0; i < scores.size(); i++) {
            double y = middle + pitch * (i - (scores.size() - 1) / 2.0);
            int colour = best > 0 && scores.get(i).value() == best ? Theme.GOLD : Theme.TEXT;
            if (colour == Theme.GOLD) {
                canvas.shape()
                        .box(-room / 2 - 10, y - 0.6 * size, room + 20, 1.2 * size, 10)
                        .stroke(3, colour);
            }
            canvas.text(canvas.line().add(i + 1).into("result.player"), -room / 2, y, size, Align.LEFT, colour);
            canvas.text(written(canvas, scoring, scores.get(i)), scoreRight, y, size, Align.RIGHT, colour);
            Placing placing = placingOf(result, i + 1);
            if (placing != null && (placing.allTime() > 0 || !tall)) {
                TextLine place = Medals.ordinal(canvas, placing.place());
                if (placing.allTime() == 0) {
                    place.into("board.standing.today");
                }
                canvas.text(place, room / 2, y, 34, Align.RIGHT, Medals.colour(placing.place()));
            }
        }
    }

    private static @Nullable Placing placingOf(ResultMode result, int player) {
        for (int i = 0; i < result.placings().size(); i++) {
            if (result.placings().get(i).player() == player) {
                return result.placings().get(i);
            }
        }
        return null;
    }

    private static TextLine written(Canvas canvas, ScoreKind scoring, Score score) {
        if (score.value() == 0 && scoring == ScoreKind.MILLISECONDS) {
            return canvas.line().into("result.no_time");
        }
        TextLine figures = Theme.score(canvas.line(), scoring, score.value());
        return (scoring == ScoreKind.MILLISECONDS ? figures.into("result.seconds") : figures)
                .add(score.marked() ? "*" : "");
    }
}
