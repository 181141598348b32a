package tiltbox.ui.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.kit.Commands;
import tiltbox.kit.Studio;
import tiltbox.kit.TestCabinet;
import tiltbox.ui.display.Size;
import tiltbox.ui.display.TextBox;

/** Every screen draws, with its words whole and apart, at any size that is accepted. -Dsizes=N tries more. */
class AnySizeTest {
    private static final int SIZES = Integer.getInteger("sizes", 2);

    /** The most extreme shapes, and those at which the layout changes. */
    private static final List<String> EDGES =
            List.of("64x4096", "4096x64", "96x384", "64x640", "64x64", "127x128", "128x160", "160x128", "240x100");

    private final Random random = new Random(7);
    private final Set<String> faults = new TreeSet<>();

    private void draw(TestCabinet cabinet, String scene) {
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
        new EveryScreen(this::draw).games();
    }

    @Test
    void attractModeAndThePagesAboutAGame() {
        new EveryScreen(this::draw).playersPages();
    }

    @Test
    void everyPageOfTheMenu() {
        assertThat(new EveryScreen(this::draw).menu(page -> page.getClass().getSimpleName()))
                .contains("BarChartPage", "SwitchPage", "ScopePage", "YesNoPage");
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
