package tiltbox.core.machine;

import tiltbox.games.Game;
import tiltbox.hal.io.Fault;

/** The fault for an exception inside a game or a page, whether in its logic or in its drawing. */
public final class BugFault {
    private BugFault() {}

    public static Fault in(Game<?> game, RuntimeException bug) {
        return new Fault(
                Fault.Kind.GAME,
                game.profile().id(),
                words(game.profile().title().toString(), bug));
    }

    /** A menu's page goes by its title, and any other by its mode's name. */
    public static Fault onPage(String page, RuntimeException bug) {
        return new Fault(Fault.Kind.PAGE, page, words("The " + page + " page", bug));
    }

    private static String words(String what, RuntimeException bug) {
        return what + " stopped on an internal error: " + bug.getClass().getSimpleName();
    }
}
