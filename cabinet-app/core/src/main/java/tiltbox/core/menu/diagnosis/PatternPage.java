package tiltbox.core.menu.diagnosis;

import java.util.List;
import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.hal.io.Input;

/** Pictures for setting up a monitor. */
public final class PatternPage implements GraphicalTestPage {
    /** A held stick must not strobe the whole screen from white to red. */
    private static final int SHORTEST_MILLIS = 500;

    public enum Pattern {
        GRID("The whole border should show, and the circles be round."),
        BARS("Eight colours, each fading evenly to black."),
        GREYS("Set brightness and contrast so that every step shows."),
        MOTION("The bar should glide, with no tear and no stutter."),
        WHITE("Look for dark dots and stains."),
        RED("Look for dots that are not red."),
        GREEN("Look for dots that are not green."),
        BLUE("Look for dots that are not blue."),
        BLACK("Look for bright dots and burnt-in shapes.");

        private final String advice;

        Pattern(String advice) {
            this.advice = advice;
        }

        public String advice() {
            return advice;
        }
    }

    private static final List<Pattern> PATTERNS = List.of(Pattern.values());

    private final MenuMode menu;
    private int index;
    private int millis;

    PatternPage(MenuMode menu) {
        this.menu = menu;
    }

    @Override
    public String title() {
        return "Display";
    }

    @Override
    public boolean changesOn(Input input) {
        return false;
    }

    @Override
    public void press(Input input) {
        if (millis >= SHORTEST_MILLIS) {
            index = Math.floorMod(index + (input == Input.LEFT || input == Input.UP ? -1 : 1), PATTERNS.size());
            millis = 0;
            menu.cabinet().speaker().play(CabinetSounds.MOVE);
        }
    }

    @Override
    public void tick() {
        millis++;
    }

    public Pattern pattern() {
        return PATTERNS.get(index);
    }

    public int millisOnPattern() {
        return millis;
    }
}
