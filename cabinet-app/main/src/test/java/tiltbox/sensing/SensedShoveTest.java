package tiltbox.sensing;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.sensing.Motion.shoves;
import static tiltbox.sensing.Seeds.range;
import static tiltbox.sensing.SensedCabinet.flawed;
import static tiltbox.sensing.SensedCabinet.truePeak;

import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A shove does the same through a flawed sensor as it does in the model. */
final class SensedShoveTest {
    private static final Motion SHOVE = shoves(0, 1);
    private static final double ONE_SHOVE = 0.495;

    /** In mm/s: the output adds up to exactly nothing, but for rounding in the sum. */
    static final double NO_SPEED = 1e-6;

    @ParameterizedTest
    @ValueSource(ints = {800, 1000, 1344})
    void aStandardShoveSwingsTheBobHalfWayToTheRing(int hertz) {
        assertNear(
                ONE_SHOVE,
                0.04,
                range(
                        "shove at " + hertz + " Hz: bob",
                        seed -> play(hertz, seed, SHOVE).bobPeak()));
    }

    @ParameterizedTest
    @ValueSource(ints = {800, 1000})
    void thePairAtHalfAPeriodIsFreeAndAtAWholeOneIsNot(int hertz) {
        Motion half = shoves(0, 1, 388, 1);
        Motion whole = shoves(0, 1, 777, 1);
        assertNear(
                ONE_SHOVE,
                0.04,
                range(
                        "T/2 pair at " + hertz + " Hz: bob",
                        s -> play(hertz, s, half).bobPeak()));
        assertNear(
                1.76 * ONE_SHOVE,
                0.05,
                range(
                        "T pair at " + hertz + " Hz: bob",
                        s -> play(hertz, s, whole).bobPeak()));
    }

    @ParameterizedTest
    @CsvSource({"800, 1.2, 0", "800, 1.35, 3", "1000, 1.2, 0", "1000, 1.35, 3"})
    void theStrengthLadderHolds(int hertz, double strength, int closures) {
        Motion shove = shoves(0, strength);
        assertNear(
                closures,
                0,
                range("strength " + strength + " at " + hertz + " Hz: closures", s -> play(hertz, s, shove).closures));
    }

    @ParameterizedTest
    @CsvSource({"1.5, 0", "2.2, 1"})
    void onlyABlowSlams(double strength, int slams) {
        Motion shove = shoves(0, strength);
        assertNear(slams, 0, range("strength " + strength + ": slams", s -> play(800, s, shove).slammed ? 1 : 0));
    }

    @Test
    void aShoveMovesTheBallAndLeavesItNoVelocity() {
        assertNear(
                5.83,
                0.1,
                range("shove: ball, mm", s -> settled(800, s, SHOVE).until(1.4).ballTravel()));
        assertThat(range("shove: ball, mm/s", s -> play(800, s, SHOVE).ballSpeed())
                        .getMax())
                .isLessThan(NO_SPEED);
    }

    @Test
    void aGentleShoveLosesNothingOfItsStart() {
        Motion gentle = seconds -> SHOVE.at(seconds) / 5;
        assertNear(
                ONE_SHOVE / 5,
                0.15,
                range("a fifth of a shove: bob", s -> play(800, s, gentle).bobPeak()));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 6, 12})
    void aCabinetThatRocksAndRingsSwingsTheBobTrulyAndEndsAtRest(int hertz) {
        Motion rocking = Motion.rocking(hertz, 5);
        double truth = truePeak(rocking, 4);
        var error = range(
                "rocking at %d Hz: bob less true %.3f".formatted(hertz, truth),
                s -> play(800, s, rocking).bobPeak() - truth);
        assertThat(Math.max(-error.getMin(), error.getMax())).isLessThan(0.06);
        assertThat(range(
                                "rocking at " + hertz + " Hz: ball, mm/s",
                                s -> play(800, s, rocking).ballSpeed())
                        .getMax())
                .isLessThan(NO_SPEED);
    }

    @Test
    void aCabinetRockedAtTheBobsPaceTilts() {
        Motion sway = Motion.tone(1 / 0.777, 0.3).until(3);
        assertThat(range("swayed at resonance: closures", s -> play(800, s, sway).closures)
                        .getMin())
                .isGreaterThanOrEqualTo(3);
    }

    @Test
    void aShoveThatTheSensorClippedLeavesNoVelocity() {
        Motion clipped = seconds -> Math.max(-3, SHOVE.at(seconds));
        assertThat(range("clipped shove: ball, mm/s", s -> play(800, s, clipped).ballSpeed())
                        .getMax())
                .isLessThan(NO_SPEED);
    }

    @Test
    void aSensorOnASlopingPanelIsLevelled() {
        assertNear(
                ONE_SHOVE,
                0.04,
                range(
                        "20 degrees off level: bob",
                        seed -> flawed(800, seed)
                                .offLevel(20)
                                .moving(SHOVE.from(25))
                                .until(25)
                                .forget()
                                .until(26)
                                .bobPeak()));
    }

    @ParameterizedTest
    @CsvSource({"100, 0.06", "200, 0.03", "800, 0.01", "1000, 0.01", "1400, 0.01"})
    void cleanSamplesOfTheShoveAloneAreEnough(int hertz, double tolerance) {
        assertNear(
                ONE_SHOVE,
                tolerance,
                range(
                        "bare clean shove at " + hertz + " Hz: bob",
                        seed -> new SensedCabinet(hertz, seed)
                                .moving(SHOVE.from(1))
                                .silentUntil(1)
                                .until(1.075 + 1.0 / hertz)
                                .silentUntil(3)
                                .bobPeak()));
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 300})
    void aMomentOfRestIsEnoughForAFlawedSensor(int millis) {
        assertNear(
                ONE_SHOVE,
                0.06,
                range(
                        "shove " + millis + " ms after the first sample: bob",
                        seed -> flawed(800, seed)
                                .moving(SHOVE.from(millis / 1000.0))
                                .until(3)
                                .bobPeak()));
    }

    @Test
    void lateSamplesStillCount() {
        assertNear(ONE_SHOVE, 0.15, range("8 ms stall within a shove: bob", seed -> {
            double stall = 1 + seed % 75 / 1000.0;
            return settled(800, seed, SHOVE)
                    .until(stall)
                    .stalledUntil(stall + 0.008)
                    .until(3)
                    .bobPeak();
        }));
    }

    @Test
    void aSensorThatDiesInMidShoveGivesNoWarningAndLeavesNoVelocity() {
        assertThat(range("samples stop within a shove: bob", seed -> {
                            var cabinet = settled(800, seed, SHOVE)
                                    .until(1 + seed * 2 % 75 / 1000.0)
                                    .silentUntil(3);
                            assertThat(cabinet.ballSpeed()).isLessThan(NO_SPEED);
                            return cabinet.bobPeak();
                        })
                        .getMax())
                .isLessThan(1);
    }

    /** A cabinet that has been at rest for a second when the motion begins. */
    static SensedCabinet settled(int hertz, long seed, Motion motion) {
        return flawed(hertz, seed).moving(motion.from(1)).until(1);
    }

    private static SensedCabinet play(int hertz, long seed, Motion motion) {
        return settled(hertz, seed, motion).until(5);
    }

    static void assertNear(double target, double share, DoubleSummaryStatistics range) {
        assertThat(range.getMin()).isGreaterThanOrEqualTo(target * (1 - share));
        assertThat(range.getMax()).isLessThanOrEqualTo(target * (1 + share));
    }
}
