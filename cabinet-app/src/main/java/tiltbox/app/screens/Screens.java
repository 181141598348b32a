package tiltbox.app.screens;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Painter;
import tiltbox.app.games.Game;
import tiltbox.app.games.Play;
import tiltbox.app.look.Backdrop;
import tiltbox.app.look.Look;
import tiltbox.app.look.Theme;
import tiltbox.app.machine.Attract;
import tiltbox.app.machine.AttractAdjustments;
import tiltbox.app.machine.Bug;
import tiltbox.app.machine.Cabinet;
import tiltbox.app.machine.Honours;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.app.machine.Playing;
import tiltbox.app.machine.Result;
import tiltbox.app.machine.Select;
import tiltbox.app.operator.home.view.MenuScreen;
import tiltbox.app.operator.probes.PatternPage;
import tiltbox.app.scores.Referee;
import tiltbox.app.scores.Signing;
import tiltbox.app.scores.view.InitialsPage;
import tiltbox.hal.io.Fault;

/** Draws whatever the cabinet is doing now. */
public final class Screens implements Painter {
    private final Cabinet cabinet;
    private final IdentityHashMap<Game<?>, Showcase<?>> showcases = new IdentityHashMap<>();
    private final TitlePage title;
    private final SelectPage selection;
    private final NoticePage notice = new NoticePage();
    private final CoinShower shower = new CoinShower();
    private final CreditStrip strip;
    private final Rehearsal rehearsal;
    private final BiConsumer<Fault, RuntimeException> bugs;
    private final PaintGuard guard = new PaintGuard(this::pageFailed);
    private final Painter mode = this::mode;

    /** What last failed, so that it is reported once and not at every frame. */
    private @Nullable Object failed;

    /** An exception in a page, or in a game's view or demo, goes to {@code bugs}, and the rest of the screen is drawn. */
    public Screens(Cabinet cabinet, List<Look<?>> looks, Referee referee, BiConsumer<Fault, RuntimeException> bugs) {
        this.bugs = bugs;
        this.cabinet = cabinet;
        Function<Look<?>, Showcase<?>> staging =
                look -> new Showcase<>(look, cabinet, referee, bug -> bugs.accept(Bug.in(look.game(), bug), bug));
        looks.forEach(look -> showcases.put(look.game(), staging.apply(look)));
        rehearsal = new Rehearsal(looks, staging);
        title = new TitlePage(cabinet, this::showcase);
        selection = new SelectPage(cabinet, this::showcase);
        strip = new CreditStrip(cabinet);
    }

    /** The same screens for a cabinet on real time, which readies all of them behind its first frames. */
    public Painter rehearsed() {
        return canvas -> {
            canvas.letterbox();
            if (!(cabinet.mode() instanceof Playing playing && playing.playedMicros() > 0)) {
                rehearsal.step(canvas);
            }
            paint(canvas);
        };
    }

    public boolean isRehearsing() {
        return !rehearsal.over();
    }

    private Showcase<?> showcase(Game<?> game) {
        return Objects.requireNonNull(showcases.get(game));
    }

    @Override
    public void paint(Canvas canvas) {
        canvas.letterbox();
        if (cabinet.mode() instanceof Attract attract && attract.asleep()) {
            return;
        }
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

    private void pageFailed(RuntimeException bug) {
        MenuPage page = cabinet.mode() instanceof Operator operator ? operator.page() : null;
        Object showing = page == null ? cabinet.mode() : page;
        if (!showing.equals(failed)) {
            failed = showing;
            bugs.accept(Bug.onPage(page == null ? cabinet.mode().name() : page.title(), bug), bug);
        }
    }

    private void mode(Canvas canvas) {
        String words = "";
        int colour = Theme.QUIET;
        boolean swapped = false;
        switch (cabinet.mode()) {
            case Attract attract -> {
                attract(canvas, attract);
                swapped = attract.rounds() % 2 == 1;
                if (cabinet.secondsSinceSlam() < 3) {
                    words = "SLAM TILT";
                    colour = Theme.BAD;
                } else if (attract.page() == Attract.Page.DEMO) {
                    words = showcase(attract.game()).demoWords();
                    colour = Theme.CYAN;
                } else if (attract.page() == Attract.Page.BOARD || attract.page() == Attract.Page.LEAGUE) {
                    words = Invitation.words(cabinet, cabinet.anyAffordable());
                    colour = Theme.GOLD;
                }
            }
            case Select select -> {
                selection.draw(canvas, select);
                if (canvas.portrait()) { // there is no room for pictures of the controls
                    words = cabinet.fitted().keyboard() ? "ARROWS CHOOSE" : "STICK CHOOSES";
                }
            }
            case Playing playing -> {
                playing(canvas, playing);
                words = playing.phase() == Playing.Phase.PLAY && playing.invitesStart() ? invitationToJoin(canvas) : "";
            }
            case Honours honours -> {
                honours(canvas, honours);
                words = honours.signing() == null ? Invitation.words(cabinet, cabinet.anyAffordable()) : "";
                colour = Theme.GOLD;
                words = honours.signing() == null && honours.ignoringPresses() ? InitialsPage.LET_GO : words;
            }
            case Operator operator -> {
                Playing paused = operator.paused();
                if (paused != null && operator.page() == null) {
                    playing(canvas, paused);
                }
                MenuScreen.draw(canvas, operator);
                if (operator.page() instanceof PatternPage) {
                    return;
                }
            }
            case Result result -> {
                ResultPage.draw(canvas, cabinet, result, showcase(result.game()));
                words = result.ignoringPresses() ? InitialsPage.LET_GO : "";
                colour = Theme.GOLD;
            }
        }
        if (cabinet.awaitsSetUp() && cabinet.mode() instanceof Attract attract && attract.page() != Attract.Page.DEMO) {
            words = "SET UP: PRESS TEST";
            colour = Theme.GOLD;
        }
        if (cabinet.door().justRefused()) {
            words = canvas.portrait() ? "DOOR IS SHUT" : "OPEN THE COIN DOOR FIRST";
            colour = Theme.GOLD;
        } else if (!cabinet.till().outOfOrder().isEmpty()) {
            words = "OUT OF ORDER";
            colour = Theme.BAD;
        }
        if (!(cabinet.mode() instanceof Playing || cabinet.mode() instanceof Operator)) {
            shower.draw(canvas, cabinet);
        }
        strip.draw(canvas, words, colour, swapped);
    }

    private static String invitationToJoin(Canvas canvas) {
        return canvas.portrait() ? "START TO JOIN" : "START ADDS A PLAYER";
    }

    private void attract(Canvas canvas, Attract attract) {
        if (!cabinet.till().outOfOrder().isEmpty()) {
            OutOfOrderPage.draw(canvas, cabinet);
            return;
        }
        double seconds = attract.pageMillis() / 1000.0;
        switch (attract.page()) {
            case TITLE -> title.draw(canvas, seconds);
            case NOTICE -> notice.draw(canvas, cabinet, seconds);
            case LEAGUE ->
                showcase(attract.game())
                        .drawLeague(canvas, seconds, attract.page().seconds());
            case LESSON -> {
                LessonPage.draw(canvas, showcase(attract.game()), seconds, cabinet.micros() / 1e6);
                Invitation.draw(canvas, cabinet, 812, cabinet.affordable(attract.game()));
            }
            case DEMO -> DemoPage.draw(canvas, cabinet, showcase(attract.game()), attract.pageMillis());
            case BOARD ->
                showcase(attract.game())
                        .drawBoards(canvas, List.of(), seconds, attract.page().seconds());
        }
    }

    private void honours(Canvas canvas, Honours honours) {
        Showcase<?> showcase = showcase(honours.game());
        Signing signing = honours.signing();
        if (signing == null) {
            showcase.drawBoards(canvas, honours.placings(), honours.boardMillis() / 1000.0, Honours.BOARD_SECONDS);
        } else {
            InitialsPage.draw(
                    canvas,
                    signing,
                    honours.ignoringPresses(),
                    showcase.look().accent(),
                    showcase.controls(),
                    cabinet.micros() / 1e6);
        }
    }

    private void playing(Canvas canvas, Playing playing) {
        Showcase<?> showcase = showcase(playing.game());
        Play<?> play = playing.play();
        if (play == null || playing.playedMicros() == 0) {
            Card.draw(canvas, cabinet, playing, showcase);
        } else {
            showcase.drawPlay(canvas, play, playing.playedMicros() + cabinet.micros() % 1000);
        }
    }
}
