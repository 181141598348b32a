package tiltbox.hal.gpio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tiltbox.hal.gpio.Harness.COIN;
import static tiltbox.hal.gpio.Harness.SLAM;
import static tiltbox.hal.gpio.Harness.START;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tiltbox.hal.gpio.Harness.Edge;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;

class GpioInputsTest {
    private static final long SECOND = 1_000_000;

    private final Harness cabinet = new Harness();
    private final ModelKernel kernel = cabinet.kernel;

    @AfterEach
    void everyFileIsClosed() {
        cabinet.close();
        assertThat(kernel.openFiles).isZero();
    }

    @Test
    void edgesKeepTheKernelsTimesAndTheirOrderAcrossLines() {
        cabinet.powerOn();
        cabinet.edge(1000, COIN, false);
        cabinet.edge(1500, SLAM, true);
        cabinet.edge(2000, START, false);
        cabinet.edge(2500, SLAM, false);
        cabinet.edge(21_000, COIN, true);
        kernel.interruptions = 2;
        cabinet.drain(500_000);

        assertThat(cabinet.release().edges)
                .containsExactly(
                        new Edge(1000, Input.COIN1, true),
                        new Edge(1500, Input.SLAM, true),
                        new Edge(2000, Input.START, true),
                        new Edge(2500, Input.SLAM, false),
                        new Edge(21_000, Input.COIN1, false));
        assertThat(cabinet.faults).isEmpty();
    }

    @Test
    void eachLineAsksForBothEdgesAndItsOwnPull() {
        cabinet.powerOn();
        assertThat(kernel.pin(COIN).flags).isEqualTo(0x134);
        assertThat(kernel.pin(SLAM).flags).isEqualTo(0x234);
        assertThat(kernel.pin(START).flags).isEqualTo(0x434);
    }

    @Test
    void aKernelClockThatIsNotJavasIsCorrected() {
        kernel.aheadNanos = -3_600_000_000_000L;
        cabinet.powerOn().edge(10_000, COIN, false);
        cabinet.drain(20_000);

        assertThat(cabinet.release().edges.getFirst().micros()).isCloseTo(10_000, within(500L));
    }

    @Test
    void aContactClosedAtPowerOnIsReportedAtTimeZeroAndOnce() {
        kernel.pin(COIN).high = false;
        cabinet.powerOn().drain(30_000, SECOND, 2 * SECOND);

        assertThat(cabinet.release().edges).containsExactly(new Edge(0, Input.COIN1, true));
    }

    @Test
    void aLostReleaseIsFoundByLookingAtTheLevel() {
        cabinet.powerOn().edge(1000, START, false);
        cabinet.drain(2000);
        kernel.pin(START).high = true;
        cabinet.drain(50_000, 110_000, 120_000, 500_000);

        assertThat(cabinet.release().edges)
                .containsExactly(new Edge(1000, Input.START, true), new Edge(110_000, Input.START, false));
    }

    @Test
    void aSpikeWhoseEndIsLostIsNotStretchedIntoACoin() {
        cabinet.powerOn().edge(1000, COIN, false);
        kernel.pin(COIN).high = true;
        cabinet.drain(3000, 19_000);

        assertThat(cabinet.release().edges)
                .containsExactly(new Edge(1000, Input.COIN1, true), new Edge(3000, Input.COIN1, false));
    }

    @Test
    void aLevelSeenJustBeforeItsEdgeIsNotReportedTwice() {
        cabinet.powerOn();
        kernel.pin(COIN).high = false;
        cabinet.drain(10_000, 10_100);
        cabinet.edge(9990, COIN, false);
        cabinet.drain(26_000, 500_000);

        assertThat(cabinet.release().edges).containsExactly(new Edge(9990, Input.COIN1, true));
    }

    @Test
    void aChatteringLineLosesOnlyItsOwnEdgesAndSaysSo() {
        cabinet.powerOn().edge(100, COIN, false);
        for (int i = 0; i < 1200; i++) {
            cabinet.edge(200 + i, START, i % 2 == 1);
        }
        cabinet.drain(20_000, 11 * SECOND);

        assertThat(cabinet.release().edges).hasSize(1 + 1024).startsWith(new Edge(100, Input.COIN1, true));
        assertThat(cabinet.faults).extracting(Fault::active).containsExactly(true, false);
        assertThat(cabinet.faults.getFirst().message().toString()).contains("GPIO13 (start)", "lost 176 edges");
    }

    @Test
    void aQuietTurnIsOneSystemCall() {
        cabinet.powerOn().drain(30_000);
        kernel.calls = 0;
        cabinet.drain(46_000, 62_000, 78_000);

        assertThat(kernel.calls).isEqualTo(3);
    }

    @Test
    void aBusyLineIsAFaultThatNamesItsHolderUntilItIsFree() {
        kernel.pin(COIN).holder = "gpiomon";
        cabinet.powerOn().edge(1000, START, false);
        cabinet.drain(SECOND, 2 * SECOND);
        kernel.pin(COIN).holder = "";
        cabinet.drain(3 * SECOND);
        cabinet.edge(2000, COIN, false);
        cabinet.drain(3 * SECOND + 1);

        assertThat(cabinet.release().edges).extracting(Edge::input).containsExactly(Input.START, Input.COIN1);
        assertThat(cabinet.faults)
                .containsExactly(
                        new Fault(
                                Fault.Kind.GPIO,
                                "coin1",
                                Text.plain("GPIO16 (coin1) is in use by \"gpiomon\""),
                                new FaultEffect.SwitchUnread(Input.COIN1)),
                        new Fault(Fault.Kind.GPIO, "coin1", Text.NONE, new FaultEffect.SwitchUnread(Input.COIN1)));
    }

    @Test
    void aMissingChipIsOneFaultThatSaysWhatThereIs() {
        kernel.labels.removeLast();
        cabinet.powerOn().drain(SECOND, 2 * SECOND);
        kernel.forbidden = true;
        cabinet.drain(3 * SECOND);

        assertThat(cabinet.release().faults)
                .extracting(fault -> fault.message().toString())
                .containsExactly(
                        "No Raspberry Pi GPIO chip was found: /dev/gpiochip0 is raspberrypi-exp-gpio",
                        "No Raspberry Pi GPIO chip was found: /dev/gpiochip0 cannot be opened (error 13: add the user"
                                + " to the gpio group)");
    }

    @Test
    void aChipThatVanishesLetsGoOfItsButtonsAndIsFoundUnderANewNumber() {
        cabinet.powerOn().edge(1000, START, false);
        cabinet.drain(2000);
        kernel.unplugged = true;
        cabinet.drain(SECOND, SECOND + 1);
        kernel.unplugged = false;
        kernel.labels.addFirst("gpio-brcmstb");
        cabinet.drain(3 * SECOND, 4 * SECOND, 5 * SECOND);

        assertThat(cabinet.release().edges).extracting(Edge::closed).containsExactly(true, false, true);
        assertThat(cabinet.faults.stream().filter(Fault::active).map(Fault::subject))
                .contains("start", Gpio.CHIP)
                .containsExactlyInAnyOrderElementsOf(cabinet.faults.stream()
                        .filter(fault -> !fault.active())
                        .map(Fault::subject)
                        .toList());
    }
}
