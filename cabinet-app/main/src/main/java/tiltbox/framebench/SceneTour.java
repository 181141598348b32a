package tiltbox.framebench;

import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import tiltbox.core.machine.AttractMode;
import tiltbox.core.machine.Cabinet;
import tiltbox.core.machine.FreeGameMode;
import tiltbox.core.machine.HighScoreMode;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.Mode;
import tiltbox.core.machine.PlayMode;
import tiltbox.core.machine.ResultMode;
import tiltbox.core.machine.SeedChosen;
import tiltbox.core.machine.SelectMode;
import tiltbox.core.machine.WinnerMode;
import tiltbox.games.Game;
import tiltbox.games.GameRun;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Outputs;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.io.Seat;
import tiltbox.runtime.GameCatalogue;
import tiltbox.runtime.VirtualCabinet;
import tiltbox.store.Store;
import tiltbox.ui.display.Painter;
import tiltbox.ui.loop.Occasion;

/**
 * A visit to a throwaway cabinet, for the benchmarks: it watches attract mode, pays, chooses a game, and hands the
 * controls to the game's own pilot. It does that for ever, and the same way each time, with one look at the menu.
 */
public final class SceneTour implements AutoCloseable {
    /** Long enough for each game's share of attract mode. */
    private static final double ROUND_SECONDS = 30;

    private static final long PRESS_MICROS = 50_000;

    /** Each screen that waits for a button is looked at for this long. */
    private static final double LOOK_SECONDS = 3;

    /** It looks into each entry of the operator's menu. */
    private static final List<Input> BROWSING = List.of(Input.DOWN, Input.A, Input.B);

    private static final int MENU_PRESSES = 18;

    private final VirtualCabinet virtual;
    private final Cabinet cabinet;
    private final List<Game<?>> games;
    private final double attractSeconds;
    private final long playMicros;
    private @Nullable GameRun<?> piloted;
    private @Nullable Input held;
    private long nextPress;
    private int played;
    private int menuPresses;

    /**
     * Powers the cabinet on.
     *
     * @param games played in turn
     * @param attractSeconds how long it watches before the first game
     * @param playSeconds after this long the pilot walks away, and the game is left to end by itself
     * @param background does the work that a live cabinet's frames do not wait for
     */
    SceneTour(
            GameCatalogue catalogue,
            List<Game<?>> games,
            double attractSeconds,
            double playSeconds,
            Executor background) {
        this(catalogue, games, attractSeconds, playSeconds, background, Speaker.SILENT);
    }

    SceneTour(
            GameCatalogue catalogue,
            List<Game<?>> games,
            double attractSeconds,
            double playSeconds,
            Executor background,
            Speaker speaker) {
        this.games = games;
        this.attractSeconds = attractSeconds;
        playMicros = Math.round(playSeconds * 1e6);
        virtual = new VirtualCabinet(catalogue, notice -> notice, Outputs.NONE, speaker, (_, _) -> {}, background);
        virtual.notice(0, new SeedChosen(1));
        virtual.connect(answers -> Store.inline(null, VirtualCabinet.DATE, answers));
        cabinet = virtual.cabinet();
    }

    /** One that watches a whole round of attract mode first. */
    public static SceneTour ofEveryScene(
            GameCatalogue catalogue, List<Game<?>> games, double playSeconds, Executor background) {
        return new SceneTour(catalogue, games, ROUND_SECONDS * games.size(), playSeconds, background);
    }

    RawInputs wires() {
        return virtual;
    }

    Painter screen() {
        return virtual.screen().withWarmUp();
    }

    Occasion occasion() {
        return virtual.screen().occasion();
    }

    boolean isWarmingUp() {
        return virtual.screen().isWarmingUp();
    }

    Mode mode() {
        return cabinet.mode();
    }

    long micros() {
        return cabinet.micros();
    }

    /** Whether the pilot is at the controls of a paid game. */
    boolean inPlay() {
        return cabinet.mode() instanceof PlayMode playing && playing.playedMicros() > 0 && !abandoned();
    }

    boolean abandoned() {
        return cabinet.mode() instanceof PlayMode playing && playing.playedMicros() > playMicros;
    }

    /** Whether every game has been played once, the menu has been seen, and attract mode is back. */
    boolean over() {
        return menuPresses > 0 && cabinet.mode() instanceof AttractMode;
    }

    /** A name for what is on the screen. */
    String scene() {
        return switch (cabinet.mode()) {
            case PlayMode playing ->
                playing.playedMicros() == 0 ? "card" : playing.game().profile().id();
            case AttractMode attract -> attract.page() == AttractMode.Page.DEMO ? "demo" : "attract";
            case SelectMode _ -> "select";
            case HighScoreMode highScores -> highScores.signing() == null ? "board" : "initials";
            case WinnerMode _ -> "winner";
            case ResultMode result -> result.replaying() ? "moment" : "result";
            case FreeGameMode _ -> "result";
            case MenuMode _ -> "menu";
        };
    }

    void advanceTo(long micros) {
        for (; nextPress <= micros; nextPress += PRESS_MICROS) {
            virtual.advanceTo(nextPress);
            Input next = held == null ? wanted() : null;
            Input changed = held == null ? next : held;
            if (changed != null) {
                virtual.contact(Math.max(nextPress, micros()), changed, held == null);
            }
            held = next;
        }
        virtual.advanceTo(micros);
    }

    private @Nullable Input wanted() {
        Game<?> game = games.get(played % games.size());
        double seconds = cabinet.secondsInMode();
        return switch (cabinet.mode()) {
            case AttractMode _ when played == games.size() && menuPresses == 0 -> Input.TEST;
            case MenuMode _
            when seconds >= menuPresses / 2.0 ->
                ++menuPresses < MENU_PRESSES ? BROWSING.get(menuPresses % BROWSING.size()) : Input.B;
            case AttractMode _
            when seconds >= (played == 0 ? attractSeconds : LOOK_SECONDS) ->
                cabinet.offer().affordable(game) ? Input.START : Input.COIN1;
            case SelectMode select
            when seconds >= LOOK_SECONDS -> select.game().equals(game) ? Input.START : Input.RIGHT;
            case PlayMode playing -> {
                steer(playing.play());
                yield null;
            }
            case HighScoreMode highScores when highScores.signing() != null && seconds >= LOOK_SECONDS -> Input.A;
            default -> null;
        };
    }

    private void steer(@Nullable GameRun<?> play) {
        if (play != null && play != piloted) {
            piloted = play.piloted();
            played++;
        } else if (play != null && abandoned()) {
            play.piloted(Seat.FIRST, _ -> {});
        }
    }

    @Override
    public void close() {
        virtual.close();
    }
}
