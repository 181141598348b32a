package tiltbox.core.menu;

import java.util.List;
import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.hal.io.Input;

/**
 * Entering a value with a stick: left and right pick a wheel, up and down turn it, and {@code a} accepts. No wheel moves
 * another, so they can be set in any order, and the value is judged only as a whole.
 */
public abstract class WheelsPage implements MenuPage {
    protected final MenuMode menu;
    private final String title;
    private List<String> faces = List.of();
    private MenuRow reading = MenuRow.of("", "");
    private int cursor;

    protected WheelsPage(MenuMode menu, String title, int cursor) {
        this.menu = menu;
        this.title = title;
        this.cursor = cursor;
    }

    /** What each wheel shows. */
    protected abstract List<String> build();

    /** The whole value in words, with its help and its note. */
    protected abstract MenuRow read();

    protected abstract void turn(int wheel, int by);

    /** Why the wheels cannot be accepted as they stand, or empty. */
    protected String objection() {
        return "";
    }

    protected abstract void accept();

    protected abstract void startPressed();

    /** What {@code start} does, in a word. */
    public abstract String startWords();

    protected final void rewind() {
        cursor = 0;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final void shown() {
        faces = build();
        String objection = objection();
        reading = objection.isEmpty() ? read() : read().note(objection).mark(MenuRow.Mark.BAD);
        cursor = Math.clamp(cursor, 0, faces.size() - 1);
    }

    @Override
    public final void press(Input input) {
        if (input == Input.A && !objection().isEmpty() && menu.cabinet().menuMended()) {
            menu.refuse("Not saved");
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

    public final List<String> faces() {
        return faces;
    }

    public final MenuRow reading() {
        return reading;
    }

    public final int cursor() {
        return cursor;
    }
}
