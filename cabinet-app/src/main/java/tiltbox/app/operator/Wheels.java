package tiltbox.app.operator;

import java.util.List;
import tiltbox.app.machine.Chimes;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.hal.io.Input;

/**
 * Entering a value with a stick: left and right pick a wheel, up and down turn it, and {@code a} accepts. No wheel moves
 * another, so they can be set in any order, and the value is judged only as a whole.
 */
public abstract class Wheels implements MenuPage {
    protected final Operator operator;
    private final String title;
    private List<String> faces = List.of();
    private Row reading = Row.of("", "");
    private int cursor;

    protected Wheels(Operator operator, String title, int cursor) {
        this.operator = operator;
        this.title = title;
        this.cursor = cursor;
    }

    /** What each wheel shows. */
    protected abstract List<String> build();

    /** The whole value in words, with its help and its note. */
    protected abstract Row read();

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
        reading = objection.isEmpty() ? read() : read().note(objection).mark(Row.Mark.BAD);
        cursor = Math.clamp(cursor, 0, faces.size() - 1);
    }

    @Override
    public final void press(Input input) {
        if (input == Input.A && !objection().isEmpty() && operator.cabinet().menuMended()) {
            operator.refuse("Not saved");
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
        operator.cabinet().speaker().play(Chimes.MOVE);
        shown();
    }

    public final List<String> faces() {
        return faces;
    }

    public final Row reading() {
        return reading;
    }

    public final int cursor() {
        return cursor;
    }
}
