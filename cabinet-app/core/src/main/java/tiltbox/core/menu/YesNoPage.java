package tiltbox.core.menu;

import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;

/** Asks before something that cannot be undone. It opens on no, so pressing {@code a} twice does no harm. */
public final class YesNoPage implements MenuPage {
    private final MenuMode menu;
    private final Text title;
    private final Text words;
    private final Runnable action;
    private boolean yes;

    /** The action runs once the question has closed. */
    public YesNoPage(MenuMode menu, Text title, Text words, Runnable action) {
        this.menu = menu;
        this.title = title;
        this.words = words;
        this.action = action;
    }

    @Override
    public Text title() {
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
                menu.back();
                if (yes) {
                    menu.cabinet().speaker().play(CabinetSounds.ACCEPT);
                    action.run();
                }
            }
            default -> {}
        }
    }

    public Text words() {
        return words;
    }

    public boolean yes() {
        return yes;
    }
}
