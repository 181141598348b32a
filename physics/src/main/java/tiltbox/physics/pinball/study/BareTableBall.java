package tiltbox.physics.pinball.study;

import java.util.List;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.pinball.TiltBob;
import tiltbox.physics.pinball.pilot.PilotSkill;
import tiltbox.physics.pinball.pilot.PinballAutopilot;
import tiltbox.physics.pinball.table.Ball;
import tiltbox.physics.pinball.table.PartKind;
import tiltbox.physics.pinball.table.Playfield;
import tiltbox.physics.pinball.table.Plunger;
import tiltbox.physics.pinball.table.Shot;
import tiltbox.physics.pinball.table.TableLayout;

/** An autopilot's ball on the bare table, with a tilt bob but no score, lock or ball save to lengthen it. */
final class BareTableBall {
    private static final int SCOOP_HOLD = 800;

    final Playfield table;

    private final TiltBob bob = TiltBob.ringed(TiltBob.STANDARD_LENGTH);
    private final Plunger plunger;
    private final List<Shot> shots;
    private final int targets;
    private final PinballAutopilot pilot;
    private final SeededRandom dice;
    private int toServe;
    private int steps;
    private int inPlay;
    private int closures;

    /** With this many balls, served one after another as the plunger comes free. */
    BareTableBall(TableLayout layout, PilotSkill skill, long seed, int balls) {
        table = new Playfield(layout);
        plunger = new Plunger(layout.shooter());
        shots = layout.shots();
        targets = layout.parts(PartKind.DROP_TARGET).size();
        pilot = new PinballAutopilot(layout, skill, seed, TiltBob.STANDARD_LENGTH);
        dice = new SeededRandom(~seed);
        toServe = balls;
    }

    /** Works the coils that a game's rules would: the trough, the plunger, the scoop and the target bank. */
    void prepare() {
        steps++;
        if (toServe > 0 && steps % 2000 == 1 && table.serve()) {
            toServe--;
        }
        if (steps % SCOOP_HOLD == 0) {
            for (int scoop = 0; scoop < table.layout().scoops().size(); scoop++) {
                table.eject(scoop, dice);
            }
            if (Integer.bitCount(table.dropped()) == targets) {
                table.setDropped(0);
            }
        }
        pilot.step(
                table,
                bob,
                shots.get(steps / 7000 % shots.size()),
                table.layout().shooter().laneDraws().size() / 2);
        double speed = plunger.step(pilot.pullsPlunger());
        if (speed > 0) {
            table.launch(speed);
        }
    }

    /** The millisecond itself. False once every ball has drained. */
    boolean advance() {
        table.step(pilot.flips(0), pilot.flips(1), pilot.accelerationX(), pilot.accelerationY());
        if (bob.step(pilot.accelerationX(), pilot.accelerationY()) && ++closures == BobTrials.CLOSURES_TO_TILT) {
            table.power(false);
        }
        Ball first = table.ball(0);
        inPlay += first.onPlunger() ? 0 : 1;
        return toServe > 0 || table.ballsInPlay() > 0;
    }

    boolean shoved() {
        return pilot.accelerationX() != 0 || pilot.accelerationY() != 0;
    }

    /** Plays it out. Returns the seconds from the plunge to the drain. */
    double play() {
        do {
            prepare();
        } while (advance());
        return inPlay / 1000.0;
    }
}
