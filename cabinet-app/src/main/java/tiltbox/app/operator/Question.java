package tiltbox.app.operator;

import tiltbox.app.machine.Chimes;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.hal.io.Input;

/** Asks before something that cannot be undone. It opens on no, so pressing {@code a} twice does no harm. */
public final class Question implements MenuPage {
    private final Operator operator;
    private final String title;
    private final String words;
    private final Runnable action;
    private boolean yes;

    /** The action runs once the question has closed. */
    public Question(Operator operator, String title, String words, Runnable action) {
        this.operator = operator;
        this.title = title;
        this.words = words;
        this.action = action;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public boolean changesOn(Input input) {
        return MenuPage.super.changesOn(input) && yes;
    }

    @Override
    public void press(Input input) {
        switch (input) {
            case LEFT, RIGHT -> yes = input == Input.RIGHT;
            case A, START -> {
                operator.back();
                if (yes) {
                    operator.cabinet().speaker().play(Chimes.ACCEPT);
                    action.run();
                }
            }
            default -> {}
        }
    }

    public String words() {
        return words;
    }

    public boolean yes() {
        return yes;
    }
}
