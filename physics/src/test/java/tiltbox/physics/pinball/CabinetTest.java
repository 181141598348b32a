package tiltbox.physics.pinball;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.pinball.ShoveForecast.Verdict;
import tiltbox.physics.pinball.ShoveTrial.Push;

class CabinetTest {
    private final SlidingCabinet cabinet = new SlidingCabinet();

    @Test
    void anyFlurryOfShovesEndsWithNoVelocityLeft() {
        var dice = new SeededRandom(1);
        double vx = 0;
        double vy = 0;
        for (int t = 0; t < 3000 || !cabinet.still(); t++) {
            if (t < 3000 && dice.chance(0.02)) {
                cabinet.shove(dice.between(-2, 2), dice.between(-2, 2));
            }
            cabinet.step();
            vx += cabinet.accelerationX() * PhysicalConstants.STEP;
            vy += cabinet.accelerationY() * PhysicalConstants.STEP;
        }
        assertThat(Math.hypot(vx, vy)).isLessThan(1e-12);
        assertThat(Math.hypot(cabinet.slideX(), cabinet.slideY())).isGreaterThan(0.01);
    }

    @Test
    void aDiagonalShoveDoesAsMuchAsAStraightOne() {
        var bob = TiltBob.free(TiltBob.STANDARD_LENGTH);
        cabinet.shove(0.6, 0.8);
        run(bob, 1000);
        assertThat(1000 * cabinet.slideY()).isCloseTo(0.8 * 5.83, within(0.02));
        assertThat(1000 * bob.peak()).isCloseTo(5.45, within(0.02));
    }

    @Test
    void thePlateClosesOnceForABlowThatLasts() {
        var plate = new SlamPlate();
        int closures = 0;
        for (int t = 0; t < 200; t++) {
            closures += plate.step(t % 20 == 19 ? 0 : 40, 0) ? 1 : 0;
        }
        assertThat(closures).as("blows of 19 ms").isZero();
        for (int t = 0; t < 200; t++) {
            closures += plate.step(9, 9) ? 1 : 0;
        }
        assertThat(closures).isOne();
    }

    @Test
    void aTrialTakesShovesInAnyOrderAndYearsApart() {
        var trial = ShoveTrial.of(List.of(new Push(100_000_000_000L, -1), new Push(0, -1)));
        assertThat(trial.slideMm()).isCloseTo(-2 * 5.83, within(0.02));
        assertThat(trial.bobPeakMm()).isCloseTo(5.45, within(0.02));
    }

    @Test
    void theForecastFollowsTheLengthOfTheBob() {
        for (double length : new double[] {0.08, 0.15, 0.25}) {
            var bob = TiltBob.ringed(length);
            cabinet.shove(1, 0);
            run(bob, 100);
            var forecast = new ShoveForecast(length).of(bob);
            int period = (int) (1000 * bob.period());
            assertThat(forecast.verdict(1, 0, period / 2 - 100)).isEqualTo(Verdict.FREE);
            assertThat(forecast.verdict(1, 0, period - 100)).isEqualTo(Verdict.BUILDS);
            assertThat(forecast.verdict(-1, 0, period - 100)).isEqualTo(Verdict.FREE);
        }
    }

    private void run(TiltBob bob, int millis) {
        for (int t = 0; t < millis; t++) {
            cabinet.step();
            bob.step(cabinet.accelerationX(), cabinet.accelerationY());
        }
    }
}
