package tiltbox.core.menu;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.hal.text.Text;

/**
 * One line of a list, with what is said about it while it is chosen.
 *
 * @param help a sentence or two
 * @param note a short line under the help, such as the default
 * @param action what {@code a} does
 */
public record MenuRow(
        Text label,
        Text value,
        Text help,
        Text note,
        Mark mark,
        MenuIcon icon,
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

    /** Its label is the message with this key, and its help the one with {@code .help} added. They share the values. */
    public static MenuRow of(String key, Object... values) {
        return of(Text.of(key, values), Text.of(key + ".help", values));
    }

    public static MenuRow of(Text label, Text help) {
        return new MenuRow(label, Text.NONE, help, Text.NONE, Mark.NONE, MenuIcon.NONE, null);
    }

    public MenuRow label(Text text) {
        return new MenuRow(text, value, help, note, mark, icon, action);
    }

    public MenuRow value(Text text) {
        return new MenuRow(label, text, help, note, mark, icon, action);
    }

    public MenuRow value(String key, Object... values) {
        return value(Text.of(key, values));
    }

    /** A value that no language changes. */
    public MenuRow figure(Object figure) {
        return value(Text.plain(figure));
    }

    public MenuRow help(Text text) {
        return new MenuRow(label, value, text, note, mark, icon, action);
    }

    public MenuRow note(String key, Object... values) {
        return note(Text.of(key, values));
    }

    public MenuRow note(Text text) {
        return new MenuRow(label, value, help, text, mark, icon, action);
    }

    public MenuRow mark(Mark shown) {
        return new MenuRow(label, value, help, note, shown, icon, action);
    }

    public MenuRow icon(MenuIcon shown) {
        return new MenuRow(label, value, help, note, mark, shown, action);
    }

    public MenuRow does(Runnable pressed) {
        return new MenuRow(label, value, help, note, mark, icon, pressed);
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

    /** It opens a list, which has its label for a title. */
    public MenuRow lists(MenuMode menu, Supplier<List<MenuRow>> rows) {
        return opens(menu, _ -> ListPage.of(menu, label, rows));
    }

    /** It asks this first, under its label. */
    public MenuRow asks(MenuMode menu, Text question, Runnable yes) {
        return opens(menu, _ -> new YesNoPage(menu, label, question, yes));
    }

    /** It says its help again, and then asks this. */
    public MenuRow confirms(MenuMode menu, Text question, Runnable yes) {
        return asks(menu, Text.sentences(help, question), yes);
    }
}
