package tiltbox.sensing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tiltbox.sensing.Motion.shoves;
import static tiltbox.sensing.SensedCabinet.MILLI_G;

import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.kit.TestCabinet;
import tiltbox.ui.games.nudge.NudgeLook;

/** Raw samples through the whole cabinet, in a paid game of Nudge. */
final class SensedGameTest {
    private final TestCabinet cabinet = TestCabinet.with(new NudgeLook()).startGame();
    private final SplittableRandom random = new SplittableRandom(3);

    @AfterEach
    void close() {
        cabinet.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {800, 1000})
    void aShoveAndAnotherHalfAPeriodLaterSwingTheBobHalfWay(int hertz) {
        sense(hertz, shoves(0, 1, 388, 1).from(2), 4);
        assertThat(cabinet.report().number("bobPeak")).isCloseTo(0.495, within(0.015));
        assertThat(cabinet.events("tilt-warning")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {800, 1000})
    void aHardShoveTilts(int hertz) {
        sense(hertz, shoves(0, 1.35).from(2), 5);
        assertThat(cabinet.events("tilt-warning")).hasSize(2);
        assertThat(cabinet.events("tilt")).hasSize(1);
        assertThat(cabinet.events("slam")).isEmpty();
    }

    @Test
    void aBlowSlams() {
        sense(800, shoves(0, 2.2).from(2), 3);
        assertThat(cabinet.events("slam")).hasSize(1);
    }

    @Test
    void aSensorThatStartsDuringTheGameMovesNothing() {
        sense(800, Motion.REST, 20);
        assertThat(cabinet.report().number("bobPeak")).isZero();
    }

    @Test
    void aHandWrittenShoveWithNoRestAroundItIsAWholeShove() {
        cabinet.advance(1000);
        for (int millis = 0; millis < 74; millis++) {
            cabinet.accel(millis < 45 ? 3.49 : -5.4, 0, 9.81).advance(1);
        }
        assertThat(cabinet.advance(1000).report().number("bobPeak")).isCloseTo(0.495, within(0.005));
    }

    /** With 8 mg of noise and 50 mg of offset, 3° off level. */
    private void sense(int hertz, Motion motion, int seconds) {
        double lean = Math.toRadians(3);
        for (int i = 0; i < hertz * seconds; i++) {
            double a = motion.meanBefore((double) i / hertz, 1.0 / hertz);
            cabinet.accel(
                            flaw() + a * Math.cos(lean) + 9.81 * Math.sin(lean),
                            flaw(),
                            flaw() + 9.81 * Math.cos(lean) - a * Math.sin(lean))
                    .advance(1000.0 / hertz);
        }
    }

    private double flaw() {
        return (50 + 8 * random.nextGaussian()) * MILLI_G;
    }
}
