package tiltbox.physics.pinball.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tiltbox.physics.nudge.NudgeTable.LAYOUT;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tiltbox.physics.nudge.NudgeTable;
import tiltbox.physics.pinball.table.Ball.Place;

/** The skills of a real table, and the parts that they rest on. */
class PlayfieldTest {
    private static final boolean UP = true;
    private static final boolean DOWN = false;

    private final Playfield table = new Playfield(LAYOUT);
    private final Ball ball = table.ball(0);
    private final List<String> touched = new ArrayList<>();
    private final List<String> fired = new ArrayList<>();

    private void run(boolean left, boolean right, int millis) {
        for (int t = 0; t < millis; t++) {
            table.step(left, right, 0, 0);
            for (int i = 0; i < table.contacts().count(); i++) {
                var contact = table.contacts().get(i);
                (contact.fired() ? fired : touched).add(contact.kind() + " " + contact.number());
            }
        }
    }

    private void cradleOnTheLeft() {
        table.place(0.061, 0.28, 0, 0);
        run(UP, DOWN, 5000);
        touched.clear();
        fired.clear();
    }

    private void assertRestsOn(int side) {
        assertThat(ball.speed()).isLessThan(0.002);
        assertThat(table.flipper(side).along(ball.x, ball.y)).isBetween(0.0, 0.02);
        assertThat(table.flipper(side).above(ball.x, ball.y)).isBetween(0.02, 0.026);
    }

    @Test
    void aCradleHoldsABallStill() {
        cradleOnTheLeft();
        double x = ball.x;
        run(UP, DOWN, 30_000);
        assertRestsOn(0);
        assertThat(ball.x).isCloseTo(x, within(1e-5));
    }

    @Test
    void aDeadBounceCrossesToTheOtherFlipper() {
        table.place(0.185, 0.45, 0, -0.3);
        run(DOWN, DOWN, 1000);
        assertThat(touched).startsWith("FLIPPER 0", "FLIPPER 1");
    }

    @Test
    void aBackhandFromACradleMakesTheScoopOnItsOwnSide() {
        cradleOnTheLeft();
        run(DOWN, DOWN, 330);
        run(UP, DOWN, 400);
        assertThat(fired).containsExactly("SCOOP 0");
        assertThat(ball.x).isLessThan(NudgeTable.MIDDLE - 0.05);
    }

    @Test
    void aPostPassMovesACradledBallToTheOtherFlipper() {
        cradleOnTheLeft();
        run(DOWN, DOWN, 105);
        run(UP, UP, 5000);
        assertThat(touched).containsSubsequence("FLIPPER 0", "RUBBER 0", "FLIPPER 1");
        assertThat(fired).isEmpty();
        assertRestsOn(1);
    }

    @Test
    void thereAre32MillimetresBetweenTheFlippersAndRaisingBothDoesNotCloseThem() {
        assertThat(table.flipper(1).tipX() - table.flipper(0).tipX() - 2 * Flipper.TIP_RADIUS)
                .isCloseTo(0.032, within(1e-9));
        table.place(NudgeTable.MIDDLE, 0.3, 0, 0);
        run(UP, UP, 2000);
        assertThat(fired).containsExactly("DRAIN 0");
    }

    @Test
    void aHardBallKnocksARaisedFlipperBack() {
        run(UP, DOWN, 100);
        double raised = table.flipper(0).tipY();
        table.place(0.205, 0.19, 0, -4);
        run(UP, DOWN, 15);
        assertThat(table.flipper(0).tipY()).isLessThan(raised - 0.005);
        run(UP, DOWN, 100);
        assertThat(table.flipper(0).tipY()).isEqualTo(raised);
    }

    @Test
    void rubberGivesBackLessOfAHarderHit() {
        assertThat(reboundOffAPost(0.5)).isBetween(0.65, 0.8);
        assertThat(reboundOffAPost(4)).isBetween(0.3, 0.45);
    }

    private double reboundOffAPost(double speed) {
        table.remove(0);
        table.place(0.038 + 0.0196, 0.304, -speed, 0);
        run(DOWN, DOWN, 2);
        return ball.vx / speed;
    }

    @Test
    void aGlancingHitSpinsTheBallAndSpinSteersTheNextBounce() {
        ball.put(0, 0, 1, -1);
        ball.bounce(0, 1, 1, SurfaceMaterial.RUBBER);
        assertThat(ball.vx).isCloseTo(5 / 7.0, within(1e-9));
        assertThat(ball.spin).as("rolling clockwise").isCloseTo(-5 / 7.0, within(1e-9));

        ball.vx = 0;
        ball.vy = -1;
        ball.bounce(0, 1, 1, SurfaceMaterial.RUBBER);
        assertThat(ball.vx).isGreaterThan(0.15);
    }

    @Test
    void aBumperKicksOnceUntilItHasRecoveredAndNeverWithoutPower() {
        assertThat(offBumper()).isGreaterThan(0.9);
        assertThat(offBumper()).isLessThan(0.3);
        table.remove(0);
        run(DOWN, DOWN, 150);
        assertThat(offBumper()).isGreaterThan(0.9);
        table.remove(0);
        run(DOWN, DOWN, 150);
        table.power(false);
        assertThat(offBumper()).isLessThan(0.3);
    }

    private double offBumper() {
        TablePoint bumper = LAYOUT.part(PartKind.BUMPER, 1).centre();
        table.remove(0);
        table.place(bumper.x(), bumper.y() - 0.04, 0, 0.5);
        run(DOWN, DOWN, 10);
        return ball.speed();
    }

    @Test
    void aWeakShotRollsBackDownTheRampAndAFirmOneReachesTheInlane() {
        table.place(0.314, 0.616, 0.2, 0.7);
        run(DOWN, DOWN, 200);
        assertThat(ball.place).isEqualTo(Place.RAMP);
        run(DOWN, DOWN, 700);
        assertThat(ball.place).isEqualTo(Place.TABLE);
        assertThat(fired).containsExactly("RAMP_MOUTH 0");

        table.remove(0);
        table.place(0.314, 0.616, 0.5, 1.7);
        run(DOWN, DOWN, 2500);
        assertThat(fired).containsSequence("RAMP_CREST 0", "INLANE 1");
    }

    @Test
    void oneBallPassesItsSpeedToAnother() {
        table.place(0.2, 0.45, 1, 0);
        table.place(0.24, 0.45, 0, 0);
        run(DOWN, DOWN, 30);
        assertThat(ball.vx).isLessThan(0.1);
        assertThat(table.ball(1).vx).isGreaterThan(0.9);
    }

    @Test
    void theShortestTapOfThePlungerStillPutsTheBallInPlay() {
        var plunger = new Plunger(LAYOUT.shooter());
        table.serve();
        plunger.step(true);
        table.launch(0.999 * plunger.step(false));
        run(DOWN, DOWN, 2500);
        assertThat(ball.inShooterLane()).isFalse();
    }
}
