package tiltbox.ui.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.core.machine.AttractMode;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.core.machine.ResultMode;
import tiltbox.core.menu.ListPage;
import tiltbox.games.Game;
import tiltbox.hal.io.Input;
import tiltbox.kit.Braggart;
import tiltbox.kit.Commands;
import tiltbox.kit.Hand;
import tiltbox.kit.Regular;
import tiltbox.kit.Studio;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;
import tiltbox.ui.display.Size;
import tiltbox.ui.display.TextBox;

/** Every screen draws, with its words whole and apart, at any size that is accepted. -Dsizes=N tries more. */
class AnySizeTest {
    private static final int SIZES = Integer.getInteger("sizes", 2);

    /** The most extreme shapes, and those at which the layout changes. */
    private static final List<String> EDGES =
            List.of("64x4096", "4096x64", "96x384", "64x640", "64x64", "127x128", "128x160", "160x128", "240x100");

    private static final int DEEPEST = 3;

    private final Random random = new Random(7);
    private final Set<String> faults = new TreeSet<>();
    private TestCabinet cabinet;

    private void draw(String scene) {
        List<String> sizes = new ArrayList<>(EDGES);
        for (int i = 0; i < SIZES; i++) {
            int longer = (int) (64 * Math.pow(8, random.nextDouble()));
            sizes.add(random.nextBoolean() ? longer + "x" + (64 + i) : (64 + i) + "x" + longer);
        }
        for (String size : sizes) {
            List<TextBox> texts = Studio.screen().read(Size.parse(size), cabinet.screen());
            Studio.faults(texts).forEach(fault -> faults.add(scene + " at " + size + ", " + fault));
        }
        // An exception in a view comes back as a fault.
        cabinet.advance(1).state().faults().active().forEach(fault -> faults.add(scene + ": " + fault.message()));
    }

    @AfterEach
    void nothingWasAmiss() {
        assertThat(faults).isEmpty();
    }

    @Test
    void everyGame() {
        for (Game<?> game : GameCatalogue.standard().games()) {
            String id = game.profile().id();
            cabinet = TestCabinet.standard().adjust("games.enabled", id).startGame();
            draw(id + "'s card");
            Regular regular = new Regular(cabinet);
            for (int millis : new int[] {1000, 7000, 8000, 6000, 8000}) {
                regular.play(millis);
                draw(id);
            }
        }
    }

    @Test
    void attractModeAndThePagesAboutAGame() {
        cabinet = Braggart.cabinet().adjust("attract.message", "Mind the wet floor");
        cabinet.insertCoin().press(Input.START).advance(1000);
        draw("the choice");
        cabinet.press(Input.START).untilEvent("game-over", 6000).advance(1000);
        draw("initials");
        cabinet.press(Input.START).advance(1500);
        draw("the board");
        cabinet.until(_ -> cabinet.state().mode() instanceof ResultMode, 8000).advance(1500);
        draw("the result");
        for (AttractMode.Page page : List.of(AttractMode.Page.TITLE, AttractMode.Page.NOTICE, AttractMode.Page.DEMO)) {
            cabinet.until(_ -> cabinet.state().mode() instanceof AttractMode now && now.page() == page, 60_000);
            cabinet.advance(2000);
            draw(page.name());
        }
    }

    @Test
    void everyPageOfTheMenu() {
        cabinet = TestCabinet.standard().insertCoin();
        Set<String> kinds = new TreeSet<>();
        visit(new Hand(cabinet), List.of(), kinds);

        assertThat(kinds).contains("BarChartPage", "SwitchPage", "ScopePage", "YesNoPage");
    }

    /** Draws one page of each kind, and answers no question. */
    private void visit(Hand hand, List<Integer> rows, Set<String> kinds) {
        MenuPage page = hand.open().page();
        for (int row : rows) {
            hand.choose(hand.labels().get(row));
            if (!(cabinet.state().mode() instanceof MenuMode menu) || menu.page() == null || page.equals(menu.page())) {
                return;
            }
            page = hand.page();
        }
        if (kinds.add(page.getClass().getSimpleName())) {
            cabinet.advance(400);
            draw(page.title().toString());
        }
        int count = rows.size() < DEEPEST && page instanceof ListPage list
                ? list.rows().size()
                : 0;
        for (int row = 0; row < count; row++) {
            visit(hand, Stream.concat(rows.stream(), Stream.of(row)).toList(), kinds);
        }
    }

    @Test
    void aReplay(@TempDir Path folder) {
        for (String game : List.of("sprint", "lander")) {
            Path replay = Path.of("src/test/golden", game + ".replay");
            Path shot = folder.resolve(game + ".png");

            assertThat(Commands.tiltbox("watch", replay, "--from", 8, "--shot", shot, "--size", "64x640")
                            .status())
                    .isZero();
            assertThat(shot).isNotEmptyFile();
        }
    }
}
