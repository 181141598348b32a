package tiltbox.core.menu;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;

/**
 * One line of a list, with what is said about it while it is chosen.
 *
 * @param help a sentence or two
 * @param note a short line under the help, such as the default
 * @param action what {@code a} does
 */
public record MenuRow(
        String label,
        String value,
        String help,
        String note,
        Mark mark,
        MenuIcon emblem,
        @Nullable Runnable action) {
    /** Each has its own shape as well as its own colour. */
    public enum Mark {
        NONE,
        /** It differs from the default. */
        CHANGED,
        GOOD,
        BAD
    }

    private record Harmless(Runnable action) implements Runnable {
        @Override
        public void run() {
            action.run();
        }
    }

    public static MenuRow of(String label, String help) {
        return new MenuRow(label, "", help, "", Mark.NONE, MenuIcon.NONE, null);
    }

    public MenuRow label(String text) {
        return new MenuRow(text, value, help, note, mark, emblem, action);
    }

    public MenuRow value(String text) {
        return new MenuRow(label, text, help, note, mark, emblem, action);
    }

    public MenuRow note(String text) {
        return new MenuRow(label, value, help, text, mark, emblem, action);
    }

    public MenuRow mark(Mark shown) {
        return new MenuRow(label, value, help, note, shown, emblem, action);
    }

    public MenuRow emblem(MenuIcon shown) {
        return new MenuRow(label, value, help, note, mark, shown, action);
    }

    public MenuRow does(Runnable pressed) {
        return new MenuRow(label, value, help, note, mark, emblem, pressed);
    }

    /** For an action that changes nothing lasting, and so works with the door shut. */
    public MenuRow harmlessly(Runnable pressed) {
        return does(new Harmless(pressed));
    }

    public boolean changes() {
        return action != null && !(action instanceof Harmless);
    }

    /** The page is made only when it is opened. */
    public MenuRow opens(MenuMode menu, Function<MenuMode, MenuPage> page) {
        return harmlessly(() -> menu.open(page.apply(menu)));
    }
}
