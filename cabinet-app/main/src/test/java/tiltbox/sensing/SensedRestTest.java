package tiltbox.sensing;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.sensing.Motion.clicks;
import static tiltbox.sensing.Motion.shoves;
import static tiltbox.sensing.Motion.thumps;
import static tiltbox.sensing.Motion.tone;
import static tiltbox.sensing.Seeds.range;
import static tiltbox.sensing.SensedCabinet.MILLI_G;
import static tiltbox.sensing.SensedCabinet.flawed;
import static tiltbox.sensing.SensedShoveTest.assertNear;
import static tiltbox.sensing.SensedShoveTest.settled;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.games.replay.ReplayScale;

/** What is not a shove moves nothing: noise, drift, music and buttons. */
final class SensedRestTest {
    private static final Motion SHOVE = shoves(0, 1);
    private static final double ONE_SHOVE = 0.495;

    /** A loud cabinet, with two flipper buttons in use. */
    private static final Motion DIN =
            tone(55, 1).plus(tone(82, 1)).plus(tone(220, 1)).plus(thumps(0.37, 140, 6));

    @ParameterizedTest
    @ValueSource(ints = {800, 1000})
    void anHourAtRestWhileTheSensorWarmsMovesNothing(int hertz) {
        Motion warming = seconds -> 40 * MILLI_G * seconds / (seconds + 300);
        var changes = range("an hour at rest at " + hertz + " Hz: outputs other than zero", 100, seed -> {
            var cabinet = flawed(hertz, seed).drifting(warming).until(3600);
            assertThat(cabinet.bobPeak()).isZero();
            return cabinet.changes;
        });
        assertThat(changes.getMax()).isZero();
    }

    @Test
    void anOffsetIsNoPushEvenBeforeItHasBeenLearned() {
        assertThat(range("first two seconds: bob", s -> flawed(800, s).until(2).bobPeak())
                        .getMax())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 3})
    void aSensorThatStartsOnAMovingCabinetLearnsItsZeroAfterwards(double amplitude) {
        Motion motion = tone(1.5, amplitude).until(4).plus(SHOVE.from(30));
        assertNear(ONE_SHOVE, 0.03, range("started while swayed by " + amplitude + " m/s2: bob", 4, seed -> {
            var cabinet = flawed(800, seed).moving(motion).until(6).forget().until(30);
            assertThat(cabinet.changes).isZero();
            assertThat(cabinet.ballSpeed()).isLessThan(SensedShoveTest.NO_SPEED);
            return cabinet.forget().until(31).bobPeak();
        }));
    }

    @Test
    void aZeroThatJumpsIsLearnedAgainAndLeavesNoVelocity() {
        Motion knocked = seconds -> seconds > 2 ? 20 * MILLI_G : 0;
        var speed = range("zero jumps by 20 mg: ball, mm/s", seed -> {
            var cabinet =
                    flawed(800, seed).drifting(knocked).until(3.2).forget().until(5);
            assertThat(cabinet.changes).isZero();
            return cabinet.ballSpeed();
        });
        assertThat(speed.getMax()).isLessThan(SensedShoveTest.NO_SPEED);
    }

    @ParameterizedTest
    @CsvSource({"30, 1", "40, 2", "60, 3", "100, 3", "250, 3"})
    void aLoudspeakerThatStartsAndStopsDeadIsUnderATenthOfAShove(int hertz, int amplitude) {
        var effect = range(
                amplitude + " m/s2 at " + hertz + " Hz: share of a shove",
                s -> settled(800, s, tone(hertz, amplitude).until(2)).until(4).bobPeak() / ONE_SHOVE);
        assertThat(effect.getMax()).isLessThan(0.1);
    }

    @ParameterizedTest
    @ValueSource(ints = {80, 140, 300})
    void buttonsAreUnderATenthOfAShoveEvenAtTheBobsPace(int hertz) {
        var effect = range(
                "8 m/s2 clicks at " + hertz + " Hz: share of a shove",
                s -> settled(800, s, clicks(0.777, hertz, 8)).until(6).bobPeak() / ONE_SHOVE);
        assertThat(effect.getMax()).isLessThan(0.1);
    }

    @Test
    void aShoveWorksThroughMusicAndButtonsThatNeverPause() {
        assertNear(ONE_SHOVE, 0.1, range("shove in a din: bob", 4, seed -> {
            double start = 15 + seed * 37 % 370 / 1000.0 + seed % 37 / 1000.0;
            return flawed(800, seed)
                    .moving(DIN.plus(SHOVE.from(start)))
                    .until(start)
                    .forget()
                    .until(start + 2)
                    .bobPeak();
        }));
    }

    @Test
    void aNoisyGameOfAHundredRingingShovesMakesASmallReplay() {
        Motion game = DIN.plus(Motion.rocking(6, 5).every(3));
        var size = range("five minutes, 100 ringing shoves, din: replay, KB", 100, seed -> {
            var scale = new ReplayScale();
            settled(800, seed, game).overheardBy(scale).until(301);
            return scale.bytes() / 1000.0;
        });
        assertThat(size.getMax()).isBetween(10.0, 500.0);
    }
}
