package tiltbox.ui.screens;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tiltbox.core.machine.AttractAdjustments;
import tiltbox.core.machine.AttractMode;
import tiltbox.core.machine.BugFault;
import tiltbox.core.machine.FreeGameMode;
import tiltbox.core.machine.HighScoreMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.core.machine.PlayMode;
import tiltbox.core.machine.PlayTerms;
import tiltbox.core.machine.ReadOnlyCabinet;
import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.machine.ResultMode;
import tiltbox.core.machine.SecondStart;
import tiltbox.core.machine.SelectMode;
import tiltbox.core.machine.WinnerMode;
import tiltbox.core.menu.diagnosis.PatternPage;
import tiltbox.core.menu.diagnosis.SelfTestRun;
import tiltbox.core.menu.site.PicturePage;
import tiltbox.core.scores.InitialsEntry;
import tiltbox.core.settings.LanguageAdjustments;
import tiltbox.games.Game;
import tiltbox.hal.io.Fault;
import tiltbox.hal.text.Language;
import tiltbox.hal.text.Text;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Painter;
import tiltbox.ui.look.Backdrop;
import tiltbox.ui.look.GameLook;
import tiltbox.ui.look.Theme;
import tiltbox.ui.loop.Occasion;
import tiltbox.ui.menu.MenuScreen;
import tiltbox.ui.scores.InitialsPage;

/** Draws whatever the cabinet is doing now. */
public final class Screens implements Painter {
    private static final int FADE_MILLIS = 700;

    private final ReadOnlyCabinet cabinet;
    private final IdentityHashMap<Game<?>, GamePresenter<?>> presenters = new IdentityHashMap<>();
    private final TitlePage title;
    private final SelectPage selection;
    private final OperatorMessagePage notice = new OperatorMessagePage();
    private final CoinShower shower = new CoinShower();
    private final BestMomentPage highlight;
    private final ResultCodes codes;
    private final PictureScreens site;
    private final SelfTestScreen selfTest;
    private final CreditStrip strip;
    private final ScheduleSigns signs;
    private final WarmUp warmUp;
    private final BiConsumer<Fault, RuntimeException> bugs;
    private final PaintGuard guard = new PaintGuard(this::pageFailed);
    private final Painter mode = this::mode;

    /** What last failed, so that it is reported once and not at every frame. */
    private @Nullable Object failed;

    private int failedTurn;

    /**
     * An exception in a page, or in a game's view or demo, goes to {@code bugs}, and the rest of the screen is drawn.
     *
     * @param data the folder that holds the site's pictures
     * @param background reads those, and runs games ahead for demos and best moments; with {@code Runnable::run}, a frame waits for that
     */
    public Screens(
            ReadOnlyCabinet cabinet,
            List<GameLook<?>> looks,
            Path data,
            Executor background,
            BiConsumer<Fault, RuntimeException> bugs) {

        this.bugs = bugs;
        this.cabinet = cabinet;
        Function<GameLook<?>, GamePresenter<?>> newPresenter = look ->
                new GamePresenter<>(look, cabinet, background, bug -> bugs.accept(BugFault.in(look.game(), bug), bug));
        looks.forEach(look -> presenters.put(look.game(), newPresenter.apply(look)));
        warmUp = new WarmUp(looks, newPresenter);
        title = new TitlePage(cabinet, this::presenter);
        selection = new SelectPage(cabinet, this::presenter);
        highlight = new BestMomentPage(cabinet, background);
        codes = new ResultCodes(background);
        site = new PictureScreens(cabinet, data, background);
        selfTest = new SelfTestScreen(game -> newPresenter.apply(presenter(game).look()));
        strip = new CreditStrip(cabinet);
        signs = new ScheduleSigns(cabinet);
    }

    /** The same screens for a cabinet on real time, which readies all of them behind its first frames. */
    public Painter withWarmUp() {
        return canvas -> {
            canvas.letterbox();
            if (!isInPlay()) {
                warmUp.step(
                        canvas,
                        LanguageAdjustments.players(cabinet.adjustments()),
                        LanguageAdjustments.menu(cabinet.adjustments()));
                prepareDemos();
                site.prepare(canvas);
            }
            paint(canvas);
        };
    }

    /** The warm-up has the processor first. */
    private void prepareDemos() {
        List<Game<?>> games = cabinet.offer().games();
        for (int i = 0; i < games.size() && warmUp.over(); i++) {
            presenter(games.get(i)).demos().prepare();
        }
    }

    public Occasion occasion() {
        if (!warmUp.over() && !isInPlay()) {
            return Occasion.WARMING_UP;
        }
        if (cabinet.mode() instanceof AttractMode) {
            return Occasion.UNATTENDED;
        }
        return isFadingIn() ? Occasion.FADING_IN : Occasion.IN_USE;
    }

    /** A game's own changes of scene are left out, since there every press is a matter of skill. */
    private boolean isFadingIn() {
        return switch (cabinet.mode()) {
            case SelectMode select -> select.millisOnGame() < FADE_MILLIS;
            case ResultMode result when result.replaying() -> true;
            default -> !isInPlay() && cabinet.secondsInMode() < FADE_MILLIS / 1000.0;
        };
    }

    private boolean isInPlay() {
        return cabinet.mode() instanceof PlayMode playing && !playing.onCard();
    }

    public boolean isWarmingUp() {
        return !warmUp.over();
    }

    private GamePresenter<?> presenter(Game<?> game) {
        return Objects.requireNonNull(presenters.get(game));
    }

    @Override
    public void paint(Canvas canvas) {
        canvas.letterbox();
        if (cabinet.mode() instanceof AttractMode attract && attract.asleep()) {
            return;
        }
        canvas.speak(language());
        double margin = cabinet.adjustments().get(AttractAdjustments.OVERSCAN) / 100.0;
        canvas.push();
        if (margin > 0) {
            canvas.translate(margin * canvas.width(), margin * Canvas.HEIGHT)
                    .scale(1 - 2 * margin, 1 - 2 * margin)
                    .clip(0, 0, canvas.width(), Canvas.HEIGHT);
        }
        if (!guard.painted(canvas, mode)) {
            Backdrop.draw(canvas, Theme.CYAN, cabinet.micros() / 1e6);
            strip.draw(canvas, "", Theme.QUIET, false);
        }
        canvas.pop();
    }

    /** A paused game that is about to go on is the players' again. */
    private Language language() {
        return cabinet.mode() instanceof ReadOnlyMenu menu && menu.page() != null
                ? LanguageAdjustments.menu(cabinet.adjustments())
                : LanguageAdjustments.players(cabinet.adjustments());
    }

    private void pageFailed(RuntimeException bug) {
        MenuPage page = cabinet.mode() instanceof ReadOnlyMenu menu ? menu.page() : null;
        int turn = page != null && cabinet.mode() instanceof ReadOnlyMenu menu ? menu.turns() : 0;
        if (!cabinet.mode().equals(failed) || turn != failedTurn) {
            failed = cabinet.mode();
            failedTurn = turn;
            Text title = page == null ? Text.plain(cabinet.mode().name()) : page.title();
            bugs.accept(BugFault.onPage(title, turn, bug), bug);
        }
    }

    private void mode(Canvas canvas) {
        CharSequence words = "";
        int colour = Theme.QUIET;
        boolean swapped = false;
        switch (cabinet.mode()) {
            case AttractMode attract -> {
                attract(canvas, attract);
                swapped = attract.rounds() % 2 == 1;
                if (cabinet.secondsSinceSlam() < 3) {
                    words = canvas.words("strip.slam");
                    colour = Theme.BAD;
                } else if (attract.showsClosed()) {
                    words = "";
                } else if (attract.page() == AttractMode.Page.TOURNAMENT
                        && cabinet.tournament().openFor(attract.game())) {
                    words = canvas.words(cabinet.fitted().keyboard() ? "strip.tournament_key" : "strip.tournament");
                    colour = Theme.GOLD;
                } else if (attract.page() == AttractMode.Page.DEMO) {
                    words = canvas.words(presenter(attract.game()).demos().words());
                    colour = Theme.CYAN;
                } else if (invitesChallenge(attract)) {
                    words = canvas.words(cabinet.namesKeys() ? "strip.challenge_key" : "strip.challenge");
                    colour = Theme.PINK;
                } else if (attract.page() == AttractMode.Page.BOARD
                        || attract.page() == AttractMode.Page.LEAGUE
                        || attract.page() == AttractMode.Page.ADVERT) {
                    words = CoinPrompt.words(canvas, cabinet, cabinet.offer().anyAffordable());
                    colour = Theme.GOLD;
                }
                if (words.isEmpty()) {
                    words = signs.strip(canvas);
                    colour = Theme.GOOD;
                }
            }
            case SelectMode select -> {
                selection.draw(canvas, select);
                if (canvas.portrait()) { // there is no room for pictures of the controls
                    words = canvas.words(cabinet.namesKeys() ? "strip.choose_keys" : "strip.choose");
                } else if (select.pair().classic() != null) {
                    words = canvas.words("strip.choose_pairs");
                }
            }
            case PlayMode playing -> {
                playing(canvas, playing);
                words = PlayPages.words(canvas, cabinet, playing);
                colour = playing.asking() ? Theme.GOLD : colour;
            }
            case WinnerMode ended -> WinnerPage.draw(canvas, cabinet, ended);
            case HighScoreMode highScores -> {
                highScores(canvas, highScores);
                words = highScores.signing() == null
                        ? CoinPrompt.words(canvas, cabinet, cabinet.offer().anyAffordable())
                        : "";
                colour = Theme.GOLD;
                words = highScores.signing() == null && highScores.ignoringPresses()
                        ? canvas.words("prompt.let_go")
                        : words;
                if (cabinet.secondsSinceSlam() < 3) { // it may be why the game is over
                    words = canvas.words("strip.slam");
                    colour = Theme.BAD;
                }
            }
            case ReadOnlyMenu menu -> {
                PlayMode paused = menu.paused();
                if (paused != null && menu.page() == null) {
                    playing(canvas, paused);
                }
                if (menu.page() instanceof PicturePage picture) {
                    site.drawInMenu(canvas, menu, picture);
                } else if (menu.page() instanceof SelfTestRun run) {
                    selfTest.draw(canvas, menu, run);
                    words = run.game() == null ? "" : canvas.words("self_test.list");
                } else {
                    MenuScreen.draw(canvas, menu);
                }
                if (menu.page() instanceof PatternPage) {
                    return;
                }
            }
            case FreeGameMode won -> FreeGamePage.draw(canvas, cabinet, won, presenter(won.game()));
            case ResultMode result -> {
                if (!highlight.draw(canvas, result, presenter(result.game()))) {
                    ResultPage.draw(canvas, cabinet, result, presenter(result.game()), codes, highlight.ended());
                }
                words = result.ignoringPresses() ? canvas.words("prompt.let_go") : "";
                colour = Theme.GOLD;
            }
        }
        if (TicketWords.due(cabinet, !words.isEmpty())) {
            words = TicketWords.of(canvas, cabinet);
            colour = Theme.GOLD;
        }
        if (cabinet.till().justRefunded() && !(cabinet.mode() instanceof ReadOnlyMenu)) {
            words = canvas.words(canvas.portrait() ? "strip.refund_upright" : "strip.refund");
            colour = Theme.GOOD;
        } else if (SecondStart.paysForTwo(cabinet) && (words.isEmpty() || cabinet.secondsInMode() % 6 < 3)) {
            words = canvas.words(canvas.portrait() ? "strip.for_two_upright" : "strip.for_two");
            colour = Theme.GOLD;
        }
        if (cabinet.awaitsSetUp()
                && cabinet.mode() instanceof AttractMode attract
                && attract.page() != AttractMode.Page.DEMO) {
            words = canvas.words("strip.set_up");
            colour = Theme.GOLD;
        }
        if (cabinet.door().justRefused()) {
            words = canvas.words(canvas.portrait() ? "strip.door_shut_upright" : "strip.door_shut");
            colour = Theme.GOLD;
        } else if (!cabinet.till().outOfOrder().isEmpty()) {
            words = canvas.words(OutOfOrderPage.headline(cabinet));
            colour = Theme.BAD;
        }
        if (!(cabinet.mode() instanceof PlayMode || cabinet.mode() instanceof ReadOnlyMenu)) {
            shower.draw(canvas, cabinet);
        }
        strip.draw(canvas, words, colour, swapped);
    }

    /** Where start begins the only game, nobody would otherwise see the choice. */
    private boolean invitesChallenge(AttractMode attract) {
        return attract.page() == AttractMode.Page.CHALLENGE
                || (cabinet.offer().games().size() == 1
                        && (attract.page() == AttractMode.Page.TITLE || attract.page() == AttractMode.Page.LESSON)
                        && PlayTerms.USUAL.next(cabinet, attract.game()) == PlayTerms.CHALLENGE);
    }

    private void attract(Canvas canvas, AttractMode attract) {
        if (!cabinet.till().outOfOrder().isEmpty()) {
            OutOfOrderPage.draw(canvas, cabinet);
            return;
        }
        if (attract.showsClosed()) {
            signs.drawClosed(canvas);
            return;
        }
        double seconds = attract.pageMillis() / 1000.0;
        switch (attract.page()) {
            case TITLE -> title.draw(canvas, seconds);
            case LOGO -> site.drawLogo(canvas, seconds);
            case ADVERT -> site.drawAdvert(canvas, attract.advert(), seconds);
            case NOTICE -> notice.draw(canvas, cabinet, seconds);
            case TOURNAMENT ->
                presenter(attract.game())
                        .drawTournament(canvas, cabinet.tournament().board(), List.of(), seconds);
            case LEAGUE ->
                presenter(attract.game())
                        .drawLeague(canvas, seconds, attract.page().seconds());
            case LESSON -> {
                HowToPlayPage.draw(canvas, presenter(attract.game()), seconds, cabinet.micros() / 1e6);
                CoinPrompt.draw(canvas, cabinet, 812, cabinet.offer().affordable(attract.game()));
            }
            case DEMO -> DemoPage.draw(canvas, cabinet, presenter(attract.game()), attract.pageMillis());
            case CHALLENGE ->
                presenter(attract.game())
                        .drawChallenge(canvas, cabinet.boards(attract.game()).day(), List.of(), seconds);
            case BOARD ->
                presenter(attract.game())
                        .drawBoards(canvas, List.of(), seconds, attract.page().seconds());
        }
    }

    private void highScores(Canvas canvas, HighScoreMode highScores) {
        GamePresenter<?> presenter = presenter(highScores.game());
        highlight.cue(highScores.game(), highScores.result().highlight());
        InitialsEntry entry = highScores.signing();
        if (entry == null) {
            presenter.drawBoards(
                    canvas, highScores.placings(), highScores.boardMillis() / 1000.0, HighScoreMode.BOARD_SECONDS);
        } else {
            InitialsPage.draw(
                    canvas,
                    entry,
                    highScores.seat(),
                    highScores.ignoringPresses(),
                    presenter.look().accent(),
                    presenter.controls(),
                    cabinet.micros() / 1e6);
        }
    }

    private void playing(Canvas canvas, PlayMode playing) {
        canvas.push().clip(0, 0, canvas.width(), Theme.FLOOR + 1); // the strip hides the rest
        PlayPages.draw(canvas, cabinet, playing, presenter(playing.game()));
        canvas.pop();
    }
}
