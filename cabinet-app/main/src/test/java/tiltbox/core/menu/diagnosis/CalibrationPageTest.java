package tiltbox.core.menu.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.tilt.CabinetMotion;
import tiltbox.games.Signal;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Input;
import tiltbox.store.OfflineStore;

class CalibrationPageTest {
    /** On the cabinet's side wall, with its x down and its y towards the player. */
    private static final double[][] SIDEWAYS = {{0, 0, -1}, {0, -1, 0}, {-1, 0, 0}};

    @TempDir
    Path folder;

    private static Workshop calibrate(Workshop shop) {
        return shoveAsAsked(shop.test("Calibrate nudge"));
    }

    private static Workshop shoveAsAsked(Workshop shop) {
        return shop.pass(1000)
                .shove(1, 0.1)
                .pass(2500)
                .shove(1, -0.1)
                .pass(2500)
                .shove(0.1, 1)
                .pass(2500)
                .shove(-0.1, 1)
                .pass(2500);
    }

    /** The game's motion to the right and forward in the first 40 ms of a shove, as shares of the standard shove's. */
    private static double[] felt(Workshop shop, double right, double forward) {
        CabinetMotion motion = shop.menu().motion();
        double[] sum = new double[2];
        shop.pass(1000).shove(right, forward).pass(16);
        for (int i = 0; i < 40; i++) {
            shop.pass(1);
            sum[0] += motion.x() * Signal.MOTION_UNIT / 40 / 3.49;
            sum[1] += motion.y() * Signal.MOTION_UNIT / 40 / 3.49;
        }
        return sum;
    }

    @Test
    void aTraceCalibratesASensorMountedSidewaysWithButtonsAlone() throws IOException {
        var shop = new Workshop().sensor(SIDEWAYS);
        shop.give = 0.4;
        calibrate(shop).look("calibration-result");
        assertThat(shop.cabinet.state().faults().active())
                .extracting(Fault::subject)
                .contains("mounting");
        assertThat(shop.setting("tilt.gain")).as("until it is kept").isEqualTo("100");
        shop.press(Input.A);
        assertThat(shop.cabinet.state().faults().active())
                .extracting(Fault::subject)
                .doesNotContain("mounting");
        assertThat(felt(shop, 1, 0)).containsExactly(new double[] {1, 0}, within(0.1));
        assertThat(felt(shop, 0, 1)).containsExactly(new double[] {0, 1}, within(0.1));

        Path books = folder.resolve("books");
        assertThat(shop.replay(folder, "--data", books))
                .anyMatch(event -> event.get("event").asString().equals("calibrated"));
        Map<String, String> stored = new OfflineStore(books).settings();
        assertThat(stored).containsEntry("tilt.tip", "right").containsEntry("tilt.turn", "180");
        assertThat(Integer.parseInt(stored.get("tilt.gain"))).isBetween(235, 260);
    }

    @Test
    void everyOneOfTheTwentyFourMountingsIsLearnt() {
        double[][] ways = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
        Set<String> learnt = new HashSet<>();
        for (double[] x : ways) {
            for (double[] y : ways) {
                double[] z = {x[1] * y[2] - x[2] * y[1], x[2] * y[0] - x[0] * y[2], x[0] * y[1] - x[1] * y[0]};
                if (z[0] + z[1] + z[2] != 0) {
                    Workshop shop = calibrate(new Workshop().sensor(new double[][] {x, y, z}))
                            .press(Input.A);
                    assertThat(felt(shop, 1, 0)).containsExactly(new double[] {1, 0}, within(0.1));
                    assertThat(felt(shop, 0, 1)).containsExactly(new double[] {0, 1}, within(0.1));
                    learnt.add(shop.setting("tilt.tip") + shop.setting("tilt.turn"));
                }
            }
        }
        assertThat(learnt).hasSize(24);
    }

    @ParameterizedTest
    @CsvSource({"3, 0.5", "3, 1", "5, 0.3", "5, 1", "8, 0.5", "8, 1", "12, 0.5", "12, 2"})
    void aBoardAtAnOddAngleOnACabinetThatRocksIsLearntToo(double hertz, double give) {
        var shop = new Workshop().sensor(new double[][] {{0.866, 0.5, 0}, {-0.5, 0.866, 0}, {0, 0, 1}});
        shop.rockHertz = hertz;
        shop.give = give;
        calibrate(shop).press(Input.A);
        assertThat(Integer.parseInt(shop.setting("tilt.turn"))).isBetween(23, 37);
    }

    @Test
    void onAStiffCabinetTheGainStopsShortOfMakingANudgeASlam() {
        var shop = new Workshop().sensor(Workshop.FLAT);
        shop.rockHertz = 12;
        calibrate(shop);
        assertThat(shop.page(CalibrationPage.class).remark().toString()).contains("slam");
        shop.press(Input.A).menu().close();
        shop.pass(1000).shove(1.5, 0).pass(1000);
        assertThat(shop.cabinet.events("slam")).isEmpty();
    }

    @Test
    void shovesThatDisagreeBeginAgainAndLeavingStoresNothing() {
        Workshop shop =
                new Workshop().sensor(Workshop.FLAT).test("Calibrate nudge").pass(1000);
        shop.shove(1, 0).pass(2500).shove(1, 0).pass(2500).look("calibration-forward");
        shop.shove(0, -1).pass(2500).look("calibration-again");
        assertThat(shop.page(CalibrationPage.class).taken()).isZero();
        shop.press(Input.A).press(Input.B);
        assertThat(shop.cabinet.state().adjustments().differences()).isEmpty();
    }

    @Test
    void aSensorThatIsTheWrongWayUpMovesNothingUntilItIsCalibrated() {
        Workshop shop = new Workshop().sensor(SIDEWAYS).test("Accelerometer");
        assertThat(felt(shop, 1, 0)).containsExactly(0, 0);
        assertThat(shop.cabinet.state().sensed()).isFalse();
        assertThat(shop.cabinet.events("slam")).isEmpty();
        assertThat(shop.look("scope-tipped").page(ScopePage.class).words().toString())
                .contains("Calibrate");
    }

    @Test
    void aNewCabinetsFirstStepsIncludeIt() {
        Workshop shop = new Workshop(Input.START).sensor(SIDEWAYS).pass(2000).press(Input.TEST);
        shoveAsAsked(shop.choose("2. Calibrate the nudge")).press(Input.A);
        assertThat(shop.row("2. Calibrate the nudge").mark()).isEqualTo(MenuRow.Mark.GOOD);
        assertThat(shop.setting("tilt.tip")).isEqualTo("right");
    }

    @Test
    void withNoSensorItSaysSo() {
        assertThat(new Workshop()
                        .test("Calibrate nudge")
                        .look("calibration-none")
                        .words())
                .contains("No sensor");
    }
}
