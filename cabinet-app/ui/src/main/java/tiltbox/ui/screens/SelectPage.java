package tiltbox.ui.screens;

import java.util.List;
import java.util.function.Function;
import tiltbox.core.machine.GamePair;
import tiltbox.core.machine.PlayTerms;
import tiltbox.core.machine.ReadOnlyCabinet;
import tiltbox.core.machine.SelectMode;
import tiltbox.core.scores.GameBoards;
import tiltbox.core.scores.HighScore;
import tiltbox.core.scores.ScoreBoard;
import tiltbox.games.Game;
import tiltbox.games.InstructionLine.Gesture;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.Backdrop;
import tiltbox.ui.look.CountdownRing;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.Theme;

/** The pairs of games with their prices, beside the chosen one being played. */
final class SelectPage {
    private static final double MARGIN = 30;
    private static final int DARK_MILLIS = 80;
    private static final double TOP = 124;
    private static final double BOTTOM = 744;
    private static final double TAB_WIDTH = 220;
    private static final double TAB_HEIGHT = 52;

    private final ReadOnlyCabinet cabinet;
    private final Function<Game<?>, GamePresenter<?>> presenters;

    SelectPage(ReadOnlyCabinet cabinet, Function<Game<?>, GamePresenter<?>> presenters) {
        this.cabinet = cabinet;
        this.presenters = presenters;
    }

    void draw(Canvas canvas, SelectMode select) {
        GamePresenter<?> chosen = presenters.apply(select.game());
        double width = canvas.width();
        // The colour rises from the dark, which keeps a fast browser from flashing the screen.
        double settled = Easing.inOut((select.millisOnGame() - DARK_MILLIS) / 520.0);
        Backdrop.drawPlain(canvas, Colour.mix(0xFF6A5AC8, chosen.look().accent(), settled), cabinet.micros() / 1e6);
        heading(canvas, select);
        double wide = previewWidth(canvas);
        if (canvas.portrait()) {
            preview(canvas, chosen, select, 16, 92, settled);
            challengeTag(canvas, chosen, select, 16 + wide, 92);
            Theme.caption(canvas, tagline(canvas, select), width / 2, 442, 34, width - 40, Theme.TEXT);
            list(canvas, select, 16, 474, width - 32, 296);
        } else {
            double left = width - MARGIN - wide;
            preview(canvas, chosen, select, left, TOP, settled);
            challengeTag(canvas, chosen, select, left + wide, TOP);
            Theme.caption(canvas, tagline(canvas, select), left + wide / 2, BOTTOM - 30, 46, wide, Theme.TEXT);
            list(canvas, select, MARGIN, TOP - 2, left - 2 * MARGIN, BOTTOM - TOP + 2);
            ControlLabel.above(
                    canvas, Gesture.STICK_LEFT_RIGHT, "select.choose", chosen.controls(), 0.12 * width, cabinet);
            ControlLabel.above(canvas, Gesture.HOLD_A, "select.play", chosen.controls(), 0.88 * width, cabinet);
        }
        CoinPrompt.draw(canvas, cabinet, 826, select.terms().affordable(cabinet, select.game()));
    }

    static double previewWidth(Canvas canvas) {
        return canvas.portrait()
                ? canvas.width() - 32
                : Math.min(canvas.width() - 2 * MARGIN - 450, (BOTTOM - TOP - 76) * DemoPage.shape(canvas));
    }

    static double previewHeight(Canvas canvas) {
        return canvas.portrait() ? 318 : previewWidth(canvas) / DemoPage.shape(canvas);
    }

    private static void heading(Canvas canvas, SelectMode select) {
        double size = canvas.portrait() ? 52 : 76;
        double y = canvas.portrait() ? 46 : 62;
        double radius = 0.62 * size;
        double x = canvas.width() / 2 - (select.counting() ? 1.3 * radius : 0);
        String words = canvas.words(TermsLook.heading(select.terms()));
        double fitted = canvas.fit(words, size, canvas.width() - 4 * radius);
        // It rises from the dark, so that a drummed button cannot flash it.
        int light =
                Colour.fade(TermsLook.colour(select.terms()), 0.2 + 0.8 * Easing.inOut(select.millisOnTerms() / 500.0));
        double wide = canvas.text(words, x, y, fitted, Align.CENTRE, light);
        if (select.counting()) {
            int colour = select.secondsLeft() <= SelectMode.HURRY_SECONDS ? Theme.BAD : Theme.GOLD;
            CountdownRing.draw(
                    canvas, x + wide / 2 + 1.6 * radius, y, radius, select.secondsLeft(), select.shareLeft(), colour);
        }
    }

    /** Over the preview's corner: the button that goes on to the next way of playing. */
    private void challengeTag(Canvas canvas, GamePresenter<?> chosen, SelectMode select, double right, double top) {
        if (PlayTerms.anyContest(cabinet, select.game())) {
            String key = TermsLook.label(select.terms().next(cabinet, select.game()));
            double wide = canvas.portrait() ? 280 : 330;
            canvas.shape()
                    .box(right - wide - 10, top + 10, wide, 68, 16)
                    .fill(Theme.NIGHT)
                    .stroke(3, Theme.PINK);
            ControlLabel.beside(
                    canvas, Gesture.HOLD_B, key, chosen.controls(), right - 10 - wide / 2, top + 44, cabinet);
        }
    }

    /** The game's tagline or, for a challenge, the score to beat. */
    private CharSequence tagline(Canvas canvas, SelectMode select) {
        GameBoards boards = cabinet.boards(select.game());
        if (select.counting() && select.secondsLeft() <= SelectMode.HURRY_SECONDS + 2) {
            return canvas.words("select.by_itself");
        } else if (select.terms() == PlayTerms.USUAL) {
            return canvas.words(boards.game().tagline());
        }
        List<ScoreBoard.Row> rows = boards.challenge(
                        select.terms() == PlayTerms.CHALLENGE
                                ? boards.day()
                                : cabinet.tournament().board())
                .rows();
        for (int i = 0; i < rows.size(); i++) {
            if (!rows.get(i).marked()) {
                HighScore best = rows.get(i).entry();
                return ResultScores.amount(
                                canvas, boards.game().scoring(), best.score().value())
                        .next()
                        .add(best.initials())
                        .into("select.challenge.best");
            }
        }
        return canvas.words(select.terms() == PlayTerms.CHALLENGE ? "select.challenge.open" : "select.tournament.open");
    }

    private static void preview(
            Canvas canvas, GamePresenter<?> chosen, SelectMode select, double x, double y, double settled) {
        double wide = previewWidth(canvas);
        double high = previewHeight(canvas);
        // A press is answered first. Starting a demo can take longer than a frame, and is done in the dark.
        if (select.millisOnGame() < DARK_MILLIS) {
            FlatPaint.block(canvas, x, y, wide, high, Theme.NIGHT);
        } else {
            canvas.willCover(x, y, wide, high);
            chosen.drawDemo(canvas.push().veil(Theme.NIGHT, 1 - settled), select.millisOnGame(), x, y, wide, high);
            canvas.pop();
        }
        canvas.shape().box(x, y, wide, high, 4).stroke(5, chosen.look().accent());
        if (select.pair().classic() != null) {
            boolean classic = !select.game().equals(select.pair().first());
            double tabY = y + high - TAB_HEIGHT / 2 - 12;
            tab(
                    canvas,
                    "select.new",
                    x + wide / 2,
                    tabY,
                    -1,
                    !classic,
                    chosen.look().accent());
            tab(
                    canvas,
                    "select.classic",
                    x + wide / 2,
                    tabY,
                    1,
                    classic,
                    chosen.look().accent());
        }
    }

    /** One of a pair's two tabs. The one that is not chosen has an arrow for the push that reaches it. */
    private static void tab(Canvas canvas, String key, double middle, double y, int side, boolean chosen, int accent) {
        double x = middle + side * (TAB_WIDTH / 2 + 4);
        canvas.shape()
                .box(x - TAB_WIDTH / 2, y - TAB_HEIGHT / 2, TAB_WIDTH, TAB_HEIGHT, 14)
                .fill(chosen ? accent : Theme.NIGHT);
        double size = canvas.fit(canvas.words(key), 36, TAB_WIDTH - 60);
        canvas.text(
                canvas.words(key),
                chosen ? x : x - 14 * side,
                y,
                size,
                Align.CENTRE,
                chosen ? Theme.NIGHT : Theme.TEXT);
        if (!chosen) {
            double tip = x + side * (TAB_WIDTH / 2 - 14);
            canvas.shape()
                    .moveTo(tip, y)
                    .lineTo(tip - 20 * side, y - 14)
                    .lineTo(tip - 20 * side, y + 14)
                    .close()
                    .fill(Theme.GOLD);
        }
    }

    private void list(Canvas canvas, SelectMode select, double x, double y, double wide, double high) {
        List<GamePair> pairs = cabinet.offer().pairs();
        double gap = canvas.portrait() ? 8 : 14;
        double pitch = Math.min(canvas.portrait() ? 110 : 190, (high + gap) / pairs.size());
        double top = y + (high + gap - pitch * pairs.size()) / 2;
        for (int i = 0; i < pairs.size(); i++) {
            boolean chosen = pairs.get(i).holds(select.game());
            Game<?> game = chosen ? select.game() : pairs.get(i).first();
            double lit = chosen ? Easing.out(0.3 + select.millisOnGame() / 200.0) : 0;
            double room = entry(
                    canvas,
                    game,
                    chosen ? select.terms() : PlayTerms.USUAL,
                    x,
                    top + i * pitch,
                    wide,
                    pitch - gap,
                    lit);
            Game<?> classic = pairs.get(i).classic();
            if (classic != null && !canvas.portrait()) {
                Game<?> other = game.equals(classic) ? pairs.get(i).first() : classic;
                partner(canvas, other, x + wide - 18, top + i * pitch + (pitch - gap) / 2 + 32, room - 12);
            }
        }
    }

    /** The other game of a pair, where there is room beside the price. */
    private void partner(Canvas canvas, Game<?> game, double right, double y, double room) {
        TextLine name = canvas.line().add(presenters.apply(game).title(canvas)).into("select.partner");
        if (canvas.textWidth(name, Canvas.SMALL_TEXT) <= room) {
            canvas.text(name, right, y, Canvas.SMALL_TEXT, Align.RIGHT, Theme.QUIET);
        }
    }

    /** Returns the room that is left beside its price. */
    private double entry(
            Canvas canvas, Game<?> game, PlayTerms terms, double x, double y, double wide, double high, double lit) {
        GamePresenter<?> presenter = presenters.apply(game);
        int accent = presenter.look().accent();
        double middle = y + high / 2;
        double side = Math.min(high, 0.27 * wide);
        Theme.panel(canvas, x, y, wide, high, Colour.fade(Theme.QUIET, 0.4));
        if (lit > 0) {
            Theme.sheen(canvas, x + 16, y + 2, wide - 32, high - 4, Colour.fade(accent, 0.34 * lit));
            canvas.shape().box(x, y, wide, high, 16).stroke(6, accent);
        }
        canvas.push().fade(0.6 + 0.4 * lit);
        presenter.badge().draw(canvas, x + 8 + side / 2, middle, side * (0.94 + 0.22 * lit), 0);
        canvas.pop();
        boolean oneLine = canvas.portrait();
        double textX = x + side + 22 + 6 * lit;
        int price = terms.price(cabinet, game);
        CharSequence cost = cabinet.till().freePlay()
                ? canvas.words("select.free")
                : canvas.line().add(price).into("select.price", price);
        double taken = canvas.textWidth(cost, 32);
        String title = presenter.title(canvas);
        double size = canvas.fit(title, oneLine ? 38 : 56, wide - side - 46 - (oneLine ? taken + 8 : 0));
        canvas.text(title, textX, oneLine ? middle : middle - 20, size, Align.LEFT, lit > 0 ? Theme.TEXT : accent);
        canvas.text(
                cost,
                oneLine ? x + wide - 18 : textX,
                oneLine ? middle : middle + 32,
                32,
                oneLine ? Align.RIGHT : Align.LEFT,
                lit > 0 ? Theme.GOLD : Theme.QUIET);
        return x + wide - 18 - textX - taken;
    }
}
