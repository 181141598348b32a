package tiltbox.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.io.Input.A;
import static tiltbox.hal.io.Input.DOWN;
import static tiltbox.hal.io.Input.LEFT;
import static tiltbox.hal.io.Input.RIGHT;
import static tiltbox.hal.io.Input.TEST;
import static tiltbox.hal.io.Input.UP;

import java.util.List;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MessagePage;
import tiltbox.core.menu.WheelsPage;
import tiltbox.core.menu.YesNoPage;
import tiltbox.hal.io.Input;

/** Works the operator's menu with the stick and buttons, finding its way by what the screen says. */
public record Hand(TestCabinet cabinet) {
    public MenuPage page() {
        return ((MenuMode) cabinet.state().mode()).page();
    }

    public String title() {
        return page().title().toString();
    }

    public List<EnglishRow> rows() {
        return EnglishRow.of((ListPage) page());
    }

    public List<String> labels() {
        return rows().stream().map(EnglishRow::label).toList();
    }

    public EnglishRow row(String label) {
        assertThat(labels()).contains(label);
        return rows().get(labels().indexOf(label));
    }

    public Hand press(Input... inputs) {
        for (Input input : inputs) {
            cabinet.hold(input).advance(10).release(input).advance(10);
        }
        return this;
    }

    public Hand moveTo(String label) {
        assertThat(labels()).as("the rows of %s", page().title()).contains(label);
        int wanted = labels().indexOf(label);
        while (((ListPage) page()).chosen() != wanted) {
            press(((ListPage) page()).chosen() < wanted ? DOWN : UP);
        }
        return this;
    }

    /** Chooses each row in turn. */
    public Hand choose(String... labels) {
        for (String label : labels) {
            moveTo(label).press(A);
        }
        return this;
    }

    /** Opens the menu afresh, and chooses these rows. */
    public Hand open(String... labels) {
        return leave().press(TEST).choose(labels);
    }

    public Hand leave() {
        while (cabinet.state().mode() instanceof MenuMode menu && menu.page() != null) {
            press(TEST);
        }
        return this;
    }

    public Hand yes() {
        assertThat(page()).isInstanceOf(YesNoPage.class);
        return press(RIGHT, A);
    }

    /** Turns the wheels from the first on until they show this, and accepts it. */
    public Hand dial(String... faces) {
        WheelsPage wheels = (WheelsPage) page();
        while (wheels.cursor() > 0) {
            press(LEFT);
        }
        for (int wheel = 0; wheel < faces.length; wheel++) {
            for (int turns = 0; !wheels.faces().get(wheel).toString().equals(faces[wheel]); turns++) {
                assertThat(turns).as("turns towards %s", faces[wheel]).isLessThan(100);
                press(
                        faces.length == 1
                                        && wheels.faces().get(wheel).toString().compareTo(faces[wheel]) > 0
                                ? DOWN
                                : UP);
            }
            press(RIGHT);
        }
        return press(A);
    }

    public Hand spell(String letters) {
        return dial(letters.split(""));
    }

    public String bulletin() {
        return ((MessagePage) page()).words().toString();
    }
}
