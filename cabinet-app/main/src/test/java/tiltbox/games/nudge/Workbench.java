package tiltbox.games.nudge;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.physics.nudge.NudgeTable.LAYOUT;

import java.util.Map;
import java.util.function.Predicate;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Signal;
import tiltbox.games.sound.Speaker;
import tiltbox.physics.nudge.NudgeTable;
import tiltbox.physics.pinball.table.Ball;
import tiltbox.physics.pinball.table.PartKind;
import tiltbox.physics.pinball.table.TablePoint;

/** A game with the glass off: the ball is thrown at each shot by hand, as a mechanic tests a table. */
final class Workbench {
    final GameRun<NudgeRules> play;
    final NudgeRules rules;
    private long micros;

    Workbench(Map<String, String> adjustments) {
        this(adjustments, false);
    }

    Workbench(Map<String, String> adjustments, boolean realRing) {
        var game = new NudgeGame();
        var standard = GameSetup.standard(game, 1);
        var setup = new GameSetup(
                1, standard.adjustments().with(adjustments), realRing ? 100 : 0, standard.bobMillimetres());
        play = new GameRun<>(game, setup, GameOutputs.unrecorded(Speaker.SILENT));
        rules = play.rules();
        advance(10);
    }

    Workbench advance(int millis) {
        micros += 1000L * millis;
        play.advanceTo(micros);
        return this;
    }

    Workbench until(Predicate<NudgeRules> condition, int mostMillis) {
        for (int t = 0; t < mostMillis && !condition.test(rules); t++) {
            advance(1);
        }
        assertThat(condition.test(rules)).as("within %d ms", mostMillis).isTrue();
        return this;
    }

    Workbench set(Signal signal, int value) {
        play.input(micros, signal, value);
        return this;
    }

    Workbench hold(Signal signal, int millis) {
        return set(signal, 1).advance(millis).set(signal, 0).advance(1);
    }

    /** Picks up the first ball, wherever it is, and throws it from here. */
    Workbench toss(double x, double y, double vx, double vy) {
        rules.table().remove(0);
        assertThat(rules.table().place(x, y, vx, vy)).isTrue();
        return this;
    }

    Workbench make(PartKind kind, int number) {
        TablePoint at = LAYOUT.part(kind == PartKind.RAMP_CREST ? PartKind.RAMP_MOUTH : kind, number)
                .centre();
        switch (kind) {
            case RAMP_CREST -> toss(0.314, 0.616, 0.6, 2);
            case DROP_TARGET -> toss(at.x() + 0.009, at.y() - 0.018, -0.4, 0.8);
            case TOP_LANE -> toss(at.x(), at.y() + 0.015, 0, -0.5);
            default -> toss(at.x(), at.y() - 0.022, 0, 1);
        }
        return advance(1).until(r -> r.show().since(kind, number) == 0, 500);
    }

    Workbench dropTheBank() {
        for (int target = 0; target < NudgeTable.DROP_TARGETS; target++) {
            make(PartKind.DROP_TARGET, target);
        }
        return park().advance(800);
    }

    /** Puts the ball where it can rest and touch nothing. */
    Workbench park() {
        return toss(LAYOUT.shooter().rest().x(), LAYOUT.shooter().rest().y(), 0, 0);
    }

    /** Drops one ball down the middle. */
    Workbench drain() {
        int index = 0;
        while (index < LAYOUT.balls() - 1 && rules.table().ball(index).place() == Ball.Place.TROUGH) {
            index++;
        }
        rules.table().remove(index);
        rules.table().place(NudgeTable.MIDDLE, 0.02, 0, -1);
        return advance(20);
    }

    Workbench untilServed() {
        return until(r -> r.trough().waited() > 0, 30_000);
    }

    long score() {
        return rules.turns().player().score();
    }
}
