package tiltbox.core.menu.diagnosis;

import java.util.List;
import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;

/** Pictures for setting up a monitor. */
public final class PatternPage implements GraphicalTestPage {
    private static final Text TITLE = Text.of("tests.display");

    /** A held stick must not strobe the whole screen from white to red. */
    private static final int SHORTEST_MILLIS = 500;

    @SuppressWarnings("ImmutableEnumChecker") // a text only remembers how it was last written
    public enum Pattern {
        GRID,
        BARS,
        GREYS,
        MOTION,
        WHITE,
        RED,
        GREEN,
        BLUE,
        BLACK;

        private final Text advice = Text.of("tests.display." + EnumNames.of(this));

        public Text advice() {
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
    public Text title() {
        return TITLE;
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
