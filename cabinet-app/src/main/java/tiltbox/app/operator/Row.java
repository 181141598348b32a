package tiltbox.app.operator;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;

/**
 * One line of a list, with what is said about it while it is chosen.
 *
 * @param help a sentence or two
 * @param note a short line under the help, such as the default
 * @param action what {@code a} does
 */
public record Row(
        String label,
        String value,
        String help,
        String note,
        Mark mark,
        Emblem emblem,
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

    public static Row of(String label, String help) {
        return new Row(label, "", help, "", Mark.NONE, Emblem.NONE, null);
    }

    public Row label(String text) {
        return new Row(text, value, help, note, mark, emblem, action);
    }

    public Row value(String text) {
        return new Row(label, text, help, note, mark, emblem, action);
    }

    public Row note(String text) {
        return new Row(label, value, help, text, mark, emblem, action);
    }

    public Row mark(Mark shown) {
        return new Row(label, value, help, note, shown, emblem, action);
    }

    public Row emblem(Emblem shown) {
        return new Row(label, value, help, note, mark, shown, action);
    }

    public Row does(Runnable pressed) {
        return new Row(label, value, help, note, mark, emblem, pressed);
    }

    /** For an action that changes nothing lasting, and so works with the door shut. */
    public Row harmlessly(Runnable pressed) {
        return does(new Harmless(pressed));
    }

    public boolean changes() {
        return action != null && !(action instanceof Harmless);
    }

    /** The page is made only when it is opened. */
    public Row opens(Operator operator, Function<Operator, MenuPage> page) {
        return harmlessly(() -> operator.open(page.apply(operator)));
    }
}
