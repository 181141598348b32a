package tiltbox.server.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.core.route.Obedience;
import tiltbox.core.route.RouteOrder;
import tiltbox.kit.Commands;
import tiltbox.link.ReleaseInstaller;
import tiltbox.link.RoutePass;
import tiltbox.link.RouteSync;
import tiltbox.link.protocol.RouteApi;
import tiltbox.physics.study.Study.Progress;
import tiltbox.runtime.system.RolloutInstaller;
import tiltbox.runtime.system.SystemImage;

/** A release on its way to three cabinets. Their cards are played by the record that the image's own helper keeps. */
@Timeout(120)
class RouteRolloutTest {
    @TempDir
    Path folder;

    private final byte[] bundle = new byte[(4 << 20) + 1000];
    private final Map<String, Card> cards = new LinkedHashMap<>();
    private TestRoute route;
    private TestRoute.Client owner;

    private final class Card implements ReleaseInstaller {
        final Path data;
        final String key;
        final RolloutInstaller real;
        final Semaphore installed = new Semaphore(0);
        byte[] given;

        Card(String name, Obedience obeys) throws Exception {
            data = Files.createDirectory(folder.resolve(name));
            real = new RolloutInstaller(new SystemImage(data, data));
            key = route.add(name, "Harbour");
            route.join(data, key, obeys).close();
            record("none", "1.0");
        }

        void record(String phase, String running) throws IOException {
            Files.writeString(
                    data.resolve("state"),
                    "phase=" + phase + "\nwhat=release\nversion=2.0\ncause=It drew nothing\nrunning=" + running);
        }

        @Override
        public Path bundle() {
            return real.bundle();
        }

        @Override
        public void install() throws IOException {
            given = Files.readAllBytes(bundle());
            Files.delete(bundle());
            record("installing", "1.0");
            installed.release();
        }

        @Override
        public Progress progress() throws IOException {
            return real.progress();
        }

        /** One run of the cabinet's program, which lasts until it has handed a bundle over if it is to. */
        void run(boolean installs) throws Exception {
            try (RouteSync sync = new RouteSync(data, RoutePass.read(data), true, this)) {
                assertThat(route.round(sync).order()).isEqualTo(RouteOrder.NONE);
                if (installs) {
                    installed.acquire();
                    while (!Files.exists(data.resolve("route.release"))) {
                        Thread.sleep(10);
                    }
                }
                route.round(sync);
            }
        }
    }

    @BeforeEach
    void rollOut() throws Exception {
        route = new TestRoute(folder.resolve("route"));
        owner = route.signedIn("Ada", null);
        for (String name : List.of("First", "Second", "Third", "Wary")) {
            cards.put(name, new Card(name, name.equals("Wary") ? Obedience.PRICES : Obedience.UPDATES));
        }
        new Random(1).nextBytes(bundle);
        System.arraycopy(new byte[] {'h', 's', 'q', 's'}, 0, bundle, 0, 4);
        route.owner("release", Files.write(folder.resolve("two.raucb"), bundle), "--first", "First", "--all");
    }

    @AfterEach
    void stop() {
        route.close();
    }

    @Test
    void aFileThatIsNoBundleIsRefusedAndTheRolloutStands() throws Exception {
        String rolling = bundleName();
        Path photo = Files.writeString(folder.resolve("photo.raucb"), "JFIF");

        Commands.Ran ran =
                Commands.tiltbox("route", "release", photo, "--first", "First", "--all", "--data", route.folder);

        assertThat(ran.status()).isNotZero();
        assertThat(ran.err()).contains("there is no bundle there");
        assertThat(bundleName()).isEqualTo(rolling);
    }

    private String bundleName() {
        return route.folder.resolve("releases").toFile().list()[0];
    }

    @Test
    void theRestWaitForTheFirstAndALaterFallBackSparesThoseThatAreLeft() throws Exception {
        Card first = cards.get("First");
        Card second = cards.get("Second");
        second.run(false);
        assertThat(route.client()
                        .with("Authorization", "Bearer " + second.key)
                        .get(RouteApi.RELEASES + bundleName())
                        .statusCode())
                .isEqualTo(404);

        Files.write(first.data.resolve(bundleName() + ".release-part"), Arrays.copyOf(bundle, 500)); // the power went
        first.run(true);
        assertThat(first.given).isEqualTo(bundle);
        assertThat(owner.read("order?id=1")).contains("First Waiting", "Second Held");
        first.record("kept", "2.0");
        first.run(false);
        cards.get("Wary").run(false);
        assertThat(owner.read("order?id=1")).contains("First Taken", "Third Waiting", "did not allow updates");

        second.run(true);
        second.record("returned", "1.0");
        second.run(false);
        cards.get("Third").run(false);
        assertThat(owner.read("order?id=1"))
                .contains("Second Refused", "It drew nothing", "Third Withdrawn", "since Second did not keep it");
        assertThat(List.of(cards.get("Third"), cards.get("Wary"))).allMatch(card -> card.given == null);
        assertThat(first.installed.availablePermits()).as("further installs").isZero();
    }

    @Test
    void itStopsIfTheFirstFallsBack() throws Exception {
        Card first = cards.get("First");
        first.run(true);
        first.record("returned", "1.0");
        first.run(false);
        assertThat(owner.read("order?id=1"))
                .contains("0 of 4 took it", "First Refused", "Second Withdrawn", "Third Withdrawn");
    }
}
