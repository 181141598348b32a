package tiltbox.physics.pinball.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.pinball.table.Ball.Place;

/** A table that is not Nudge's: a ramp to the left inlane, and one to an upper level with a flipper and a way down. */
public class TwoRampTest {
    public static final TableLayout LAYOUT = draw();

    private final Playfield table = new Playfield(LAYOUT);
    private final Ball ball = table.ball(0);
    private final List<String> fired = new ArrayList<>();

    private static TableLayout draw() {
        var table = new LayoutBuilder(0.513, 1.0, 0.2375);
        table.wall(table.at(-3, 848), table.at(-3, 1003), table.at(478, 1003), table.at(478, 848));
        for (int side = 0; side < 2; side++) {
            table.mirror(side == 1);
            table.returnLanes(side);
            table.scoop(table.at(100, 450), 0, -1);
        }
        table.mirror(false);
        table.apron(table.at(-3, 150), table.at(205, 22), table.at(205, 0));
        table.apron(table.at(270, 0), table.at(270, 22), table.at(478, 150));
        table.ramp(table.at(135, 610), table.at(165, 610), 0, new double[][] {
            {150, 600, 0}, {150, 700, 40}, {64, 700, 40}, {64, 300, 34}, {64, 280, 0}
        });
        table.ramp(table.at(315, 610), table.at(345, 610), 1, new double[][] {
            {330, 600, 0}, {330, 700, 60}, {330, 900, 60}, {300, 900, 50}
        });
        table.level(
                50, table.at(200, 950), table.at(400, 950), table.at(400, 800), table.at(300, 700), table.at(200, 800));
        table.flipper(0, table.at(215, 850), -30);
        table.round(PartKind.INLANE, 2, table.at(300, 800), 8);
        table.ramp(
                table.at(290, 735), table.at(310, 735), 0, new double[][] {{300, 735, 50}, {300, 650, 30}, {240, 500, 0}
                });
        var shot = new Shot(0.15, 0.6);
        return table.build(
                4, new Shooter(table.at(497, 110), 1.6, 0.2, List.of(0.5)), List.of(shot, shot), List.of(shot));
    }

    private void runUntil(String contact) {
        for (int t = 0; t < 5000 && !fired.contains(contact); t++) {
            table.step(false, false, 0, 0);
            for (int i = 0; i < table.contacts().count(); i++) {
                var each = table.contacts().get(i);
                if (each.fired()) {
                    fired.add(each.kind() + " " + each.number());
                }
            }
        }
        assertThat(fired).contains(contact);
    }

    @Test
    void twoBallsRideTwoRampsAtOnceAndEachComesOutAtItsOwnEnd() {
        table.place(0.15, 0.58, 0, 1.8);
        table.place(0.33, 0.58, 0, 1.8);
        runUntil("INLANE 0");
        runUntil("INLANE 2");
        assertThat(fired).contains("RAMP_CREST 0", "RAMP_CREST 1");
        assertThat(ball.level()).isZero();
    }

    @Test
    void aRampLeadsToAnUpperLevelAndAnotherDownAgain() {
        table.place(0.33, 0.58, 0, 1.8);
        runUntil("INLANE 2");
        assertThat(ball.level()).isEqualTo(1);
        assertThat(ball.z()).isEqualTo(0.05);

        runUntil("DRAIN 0");
        assertThat(fired)
                .containsExactly("RAMP_MOUTH 1", "RAMP_CREST 1", "INLANE 2", "RAMP_MOUTH 2", "RAMP_CREST 2", "DRAIN 0");
        assertThat(ball.z()).isZero();
    }

    @Test
    void aBallPassesUnderAnUpperLevelAndTheBallOnIt() {
        table.place(0.33, 0.58, 0, 1.8);
        runUntil("INLANE 2");
        assertThat(table.place(ball.x() + 0.01, ball.y(), -1, 0)).isTrue();
        for (int t = 0; t < 200; t++) {
            table.step(false, false, 0, 0);
        }
        assertThat(table.ball(1).x()).isLessThan(0.15);
        assertThat(table.ball(1).vx()).isLessThan(-0.9);
    }

    @Test
    void anUpperFlipperAnswersItsSidesButton() {
        double resting = table.flipper(2).tipY();
        for (int t = 0; t < 100; t++) {
            table.step(true, false, 0, 0);
        }
        assertThat(table.flipper(2).tipY()).isGreaterThan(resting + 0.05);
    }

    @Test
    void eachScoopHoldsAndThrowsItsOwnBall() {
        table.place(0.100, 0.48, 0, 0);
        table.place(0.375, 0.48, 0, 0);
        runUntil("SCOOP 1");
        assertThat(table.eject(1, new SeededRandom(1))).isTrue();
        assertThat(ball.place()).isEqualTo(Place.SCOOP);
        assertThat(table.ball(1).place()).isEqualTo(Place.TABLE);
    }
}
