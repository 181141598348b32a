package tiltbox.core.menu;

import java.util.List;
import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;

/**
 * Entering a value with a stick: left and right pick a wheel, up and down turn it, and {@code a} accepts. No wheel moves
 * another, so they can be set in any order, and the value is judged only as a whole.
 */
public abstract class WheelsPage implements MenuPage {
    protected final MenuMode menu;
    private final Text title;
    private List<Text> faces = List.of();
    private MenuRow reading = MenuRow.of(Text.NONE, Text.NONE);
    private int cursor;

    protected WheelsPage(MenuMode menu, Text title, int cursor) {
        this.menu = menu;
        this.title = title;
        this.cursor = cursor;
    }

    /** What each wheel shows. */
    protected abstract List<Text> build();

    /** The whole value in words, with its help and its note. */
    protected abstract MenuRow read();

    protected abstract void turn(int wheel, int by);

    /** Why the wheels cannot be accepted as they stand, or empty. */
    protected Text objection() {
        return Text.NONE;
    }

    protected abstract void accept();

    protected abstract void startPressed();

    /** The key of a word for what {@code start} does. */
    public abstract String startKey();

    protected final void rewind() {
        cursor = 0;
    }

    @Override
    public final Text title() {
        return title;
    }

    @Override
    public final void shown() {
        faces = build();
        Text objection = objection();
        reading = objection.isEmpty() ? read() : read().note(objection).mark(MenuRow.Mark.BAD);
        cursor = Math.clamp(cursor, 0, faces.size() - 1);
    }

    @Override
    public final void press(Input input) {
        if (input == Input.A && !objection().isEmpty() && menu.cabinet().menuMended()) {
            menu.refuse("menu.refused.value");
            return;
        }
        switch (input) {
            case LEFT, FLIP_LEFT -> cursor--;
            case RIGHT, FLIP_RIGHT -> cursor++;
            case UP -> turn(cursor, 1);
            case DOWN -> turn(cursor, -1);
            case START -> startPressed();
            case A -> accept();
            default -> {}
        }
        menu.cabinet().speaker().play(CabinetSounds.MOVE);
        shown();
    }

    public final List<Text> faces() {
        return faces;
    }

    public final MenuRow reading() {
        return reading;
    }

    public final int cursor() {
        return cursor;
    }
}
