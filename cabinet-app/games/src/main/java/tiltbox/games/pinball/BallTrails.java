package tiltbox.games.pinball;

import java.util.stream.Stream;
import tiltbox.physics.pinball.TiltBob;
import tiltbox.physics.pinball.table.Ball;
import tiltbox.physics.pinball.table.Playfield;

/** Where the balls and the bob have just been, for the view. Nothing here affects play. */
public final class BallTrails {
    /** How many samples of each are kept. */
    public static final int LENGTH = 128;

    private static final int SPACING = 8; // ms

    /** Three figures, sampled every few milliseconds. Age 0 is the newest. */
    public static final class Trail {
        private final float[] samples = new float[3 * LENGTH];
        private int newest;
        private int count;

        private Trail() {}

        private void add(double x, double y, double z) {
            newest = (newest + 1) % LENGTH;
            count = Math.min(count + 1, LENGTH);
            samples[3 * newest] = (float) x;
            samples[3 * newest + 1] = (float) y;
            samples[3 * newest + 2] = (float) z;
        }

        public int count() {
            return count;
        }

        public double x(int age) {
            return sample(age, 0);
        }

        public double y(int age) {
            return sample(age, 1);
        }

        public double z(int age) {
            return sample(age, 2);
        }

        private double sample(int age, int figure) {
            return samples[3 * Math.floorMod(newest - age, LENGTH) + figure];
        }
    }

    private final Trail[] balls;
    private final Trail sideways = new Trail();
    private final Trail forwards = new Trail();
    private int steps;

    BallTrails(int count) {
        balls = Stream.generate(Trail::new).limit(count).toArray(Trail[]::new);
    }

    void step(Playfield table, TiltBob bob, CabinetSway sway) {
        if (++steps % SPACING != 0) {
            return;
        }
        // Speed is taken against the floor. Against the cabinet it includes the slide itself, which is gone when the
        // cabinet stops, and would carry the trace of a harmless shove across the ring.
        double perOmega = bob.period() / (2 * Math.PI);
        sideways.add(bob.x(), bob.reachX() + sway.driftX() * perOmega, 0);
        forwards.add(bob.y(), bob.reachY() + sway.driftY() * perOmega, 0);
        for (int i = 0; i < balls.length; i++) {
            Ball ball = table.ball(i);
            if (ball.place() == Ball.Place.TROUGH) {
                balls[i].count = 0;
            } else {
                balls[i].add(ball.x(), ball.y(), ball.z());
            }
        }
    }

    public Trail ball(int index) {
        return balls[index];
    }

    /** The bob on one axis: its offset as x, and its speed over ω as y. */
    public Trail bob(boolean sidewaysAxis) {
        return sidewaysAxis ? sideways : forwards;
    }
}
