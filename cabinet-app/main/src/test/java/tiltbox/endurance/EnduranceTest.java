package tiltbox.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.core.machine.AttractMode;
import tiltbox.core.money.Audit;
import tiltbox.games.sound.Speaker;
import tiltbox.kit.Studio;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;
import tiltbox.store.OfflineStore;
import tiltbox.ui.display.OffScreen;
import tiltbox.ui.display.Size;

/** The whole cabinet on one set of books, for hours here and for weeks under {@code tools/endurance}. */
@EnabledOnOs(OS.LINUX)
class EnduranceTest {
    private static final double HOURS = Double.parseDouble(System.getProperty("endurance.hours", "3"));
    private static final int VISITS = Integer.getInteger("endurance.visits", 40);
    private static final long SEED = Long.getLong("endurance.seed", 1);
    private static final int STRETCHES = 10;
    private static final int MOST_MILLIS_TO_ATTRACT = 30 * 60_000;

    private final Map<String, Long> events = new TreeMap<>();
    private long cash;

    @Test
    void itStaysUpAndFlatAndItsBooksBalance(@TempDir Path books) throws IOException {
        Studio.close();
        List<Footprint> footprints = new ArrayList<>();
        int credits;
        try (OffScreen camera = new OffScreen();
                TestCabinet cabinet = new TestCabinet(GameCatalogue.standard(), books, Speaker.SILENT).advance(2000)) {
            Runnable glance = () -> {
                camera.draw(new Size(320, 180), cabinet.screen().withWarmUp());
                camera.finish();
            };
            while (cabinet.screen().isWarmingUp()) {
                glance.run();
            }
            Visitors visitors = new Visitors(cabinet, SEED, glance);
            for (int visit = 1; visit <= VISITS; visit++) {
                visitors.visit();
                for (int waited = 0; !(cabinet.state().mode() instanceof AttractMode); waited += 10_000) {
                    assertThat(waited)
                            .as(
                                    "left alone after visit %d, it stays in %s",
                                    visit, cabinet.state().mode())
                            .isLessThan(MOST_MILLIS_TO_ATTRACT);
                    glance.run();
                    cabinet.advance(10_000);
                }
                cabinet.advance(Math.max(0, HOURS * 3_600_000 * visit / VISITS - cabinet.micros() / 1000.0));
                glance.run();
                hear(cabinet);
                if (visit % (VISITS / STRETCHES) == 0) {
                    footprints.add(Footprint.now());
                    System.out.printf("day %.2f: %s%n", cabinet.micros() / 86_400e6, footprints.getLast());
                }
            }
            credits = cabinet.state().till().credits();
        }
        System.out.println(events);

        assertThat(events.get("game-over")).isPositive().isEqualTo(events.get("game-start"));
        assertBalanced(new OfflineStore(books), credits);
        assertFlat(footprints.get(STRETCHES / 2 - 1), footprints.getLast());
    }

    private void hear(TestCabinet cabinet) {
        for (TestCabinet.Heard event : cabinet.events()) {
            events.merge(event.name(), 1L, Long::sum);
            assertThat(event.fields())
                    .as("a bug, or a score not earned")
                    .doesNotContainEntry("code", "game")
                    .doesNotContainEntry("earned", false);
            cash += event.name().equals("coin") ? (long) event.number("value") : 0;
        }
        cabinet.events().clear();
    }

    private void assertBalanced(OfflineStore offline, int credits) {
        assertThat(offline.damage()).isEmpty();
        assertThat(offline.audits().lifetime(Audit.CASH)).isPositive().isEqualTo(cash);
        assertThat(offline.audits().purse().total()).isEqualTo(credits);
    }

    /** Between the middle and the end, a rare screen may still paint a small layer or compile a shader. */
    private static void assertFlat(Footprint middle, Footprint end) {
        assertThat(end.descriptors()).isLessThanOrEqualTo(middle.descriptors());
        assertThat(end.heapKib()).isLessThan(middle.heapKib() + 4096);
        assertThat(end.residentKib()).isLessThan(middle.residentKib() + 65_536);
        assertThat(end.glObjects()).isLessThan(middle.glObjects() + 20);
    }
}
