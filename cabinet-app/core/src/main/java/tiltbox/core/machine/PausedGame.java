package tiltbox.core.machine;

import org.jspecify.annotations.Nullable;

/** The paid game under the menu, if there is one, and the countdown to its going on once the menu has closed. */
final class PausedGame {
    /** A player gets this long to find the buttons again. */
    private static final int RESUME_MILLIS = 3000;
    /** After a time-out nobody may be there, so the game waits this long for a button, and is then refunded. */
    private static final int UNATTENDED_MILLIS = 600_000;

    private final Cabinet cabinet;
    private @Nullable PlayMode game;
    private int millisLeft;
    private boolean awaitsPlayer;

    PausedGame(Cabinet cabinet) {
        this.cabinet = cabinet;
    }

    /** The mode that would be showing but for the menu. Only a paid game is worth coming back to. */
    void cover(Mode mode) {
        if (mode instanceof HighScoreMode highScores) {
            highScores.cutShort();
        }
        game = mode instanceof PlayMode playing ? playing : null;
    }

    /** Somebody is there, at the menu or at the buttons. */
    void attended() {
        awaitsPlayer = false;
        millisLeft = Math.min(millisLeft, RESUME_MILLIS);
    }

    void menuClosed() {
        millisLeft = RESUME_MILLIS;
        if (game == null) {
            leave();
        }
    }

    void awaitPlayer() {
        awaitsPlayer = true;
        millisLeft = UNATTENDED_MILLIS;
    }

    /** A millisecond with the menu closed. */
    void tick() {
        if (game == null || --millisLeft <= 0) {
            leave();
        }
    }

    private void leave() {
        if (game == null) {
            cabinet.replace(new AttractMode(cabinet));
        } else if (awaitsPlayer && cabinet.menuMended()) {
            cabinet.replace(game);
            game.giveUp();
        } else {
            cabinet.replace(game);
            game.resume();
        }
    }

    /** Before something that the game would not outlive. */
    void refund() {
        if (game != null && cabinet.menuMended()) {
            game.giveUp();
        }
    }

    @Nullable
    PlayMode game() {
        return game;
    }

    boolean awaitsPlayer() {
        return awaitsPlayer;
    }

    int secondsLeft() {
        return Math.ceilDiv(millisLeft, 1000);
    }
}
