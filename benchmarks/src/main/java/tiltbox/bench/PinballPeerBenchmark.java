package tiltbox.bench;

import static tiltbox.physics.nudge.NudgeTable.LAYOUT;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.nudge.NudgeTable;
import tiltbox.physics.pinball.PhysicalConstants;
import tiltbox.physics.pinball.table.Ball;
import tiltbox.physics.pinball.table.PartKind;
import tiltbox.physics.pinball.table.Playfield;
import tiltbox.physics.pinball.table.TablePart;
import tiltbox.physics.pinball.table.TablePoint;

/**
 * A 1 ms step of our table beside dyn4j's, on the same walls, posts and ball and the same shots. Coils are off. dyn4j
 * is spared the flippers, the gate and the switches, and runs without continuous detection, which is its faster way.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class PinballPeerBenchmark {
    private static final double FROM_Y = 0.2;
    private static final double LOST_Y = 0.1;

    /** Shots up the table at 1 to 3 m/s, each followed for two seconds or until it is past the flippers. */
    static final class Shots {
        private final SeededRandom dice = new SeededRandom(1);
        private int left;
        double vx;
        double vy;

        boolean due(boolean lost) {
            if (--left > 0 && !lost) {
                return false;
            }
            left = 2000;
            vy = dice.between(1, 3);
            vx = vy * dice.between(-0.6, 0.6);
            return true;
        }
    }

    @State(Scope.Thread)
    public static class Ours {
        final Playfield table = new Playfield(LAYOUT);
        final Shots shots = new Shots();

        @Setup
        public void cutThePower() {
            table.power(false);
        }
    }

    @State(Scope.Thread)
    public static class Dyn4j {
        // Its tolerances suit things of 0.1 to 10 units, so it is given the table in decimetres.
        static final double SCALE = 10;

        /** Whether the table is one body with many fixtures, or a body for each piece. */
        @Param({"true", "false"})
        public boolean oneBody;

        final World<Body> world = new World<>();
        final Body ball = new Body();
        final Shots shots = new Shots();

        @Setup
        public void build() {
            world.setGravity(0, -SCALE * PhysicalConstants.GRAVITY * Math.sin(Math.toRadians(6.5)));
            world.getSettings().setStepFrequency(PhysicalConstants.STEP);
            world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
            Body table = new Body();
            for (TablePart part : LAYOUT.levels().getFirst().parts()) {
                int pieces = Math.max(1, part.points().size() - 1);
                for (int i = 0; i < pieces && part.kind().solid() && part.kind() != PartKind.GATE; i++) {
                    table = oneBody ? table : new Body();
                    boolean rubber = part.kind() == PartKind.RUBBER || part.kind() == PartKind.SLINGSHOT;
                    table.addFixture(piece(part, i), 1, 0.05, rubber ? 0.65 : 0.3);
                    if (!oneBody) {
                        world.addBody(table);
                    }
                }
            }
            if (oneBody) {
                world.addBody(table);
            }
            ball.addFixture(Geometry.createCircle(SCALE * Ball.RADIUS), 1, 0.05, 0);
            ball.setMass(MassType.NORMAL);
            ball.setLinearDamping(1 / 3.0);
            ball.setAtRestDetectionEnabled(false);
            world.addBody(ball);
        }

        private static Convex piece(TablePart part, int index) {
            List<TablePoint> points = part.points();
            TablePoint from = points.get(index);
            TablePoint to = points.get(Math.min(index + 1, points.size() - 1));
            double thick = 2 * SCALE * part.radius();
            double length = SCALE * Math.hypot(to.x() - from.x(), to.y() - from.y());
            Convex shape =
                    length == 0 ? Geometry.createCircle(thick / 2) : Geometry.createCapsule(length + thick, thick);
            shape.rotate(Math.atan2(to.y() - from.y(), to.x() - from.x()));
            TablePoint middle = from.towards(to, 0.5);
            shape.translate(SCALE * middle.x(), SCALE * middle.y());
            return shape;
        }
    }

    @Benchmark
    public double tiltbox(Ours ours) {
        Ball ball = ours.table.ball(0);
        if (ours.shots.due(ball.y() < LOST_Y || ball.place() != Ball.Place.TABLE)) {
            ours.table.remove(0);
            ours.table.setDropped(0);
            ours.table.place(NudgeTable.MIDDLE, FROM_Y, ours.shots.vx, ours.shots.vy);
        }
        ours.table.step(false, false, 0, 0);
        return ball.x();
    }

    @Benchmark
    public double dyn4j(Dyn4j peer) {
        if (peer.shots.due(peer.ball.getTransform().getTranslationY() < Dyn4j.SCALE * LOST_Y)) {
            peer.ball.getTransform().setTranslation(Dyn4j.SCALE * NudgeTable.MIDDLE, Dyn4j.SCALE * FROM_Y);
            peer.ball.setLinearVelocity(Dyn4j.SCALE * peer.shots.vx, Dyn4j.SCALE * peer.shots.vy);
            peer.ball.setAngularVelocity(0);
        }
        peer.world.step(1);
        return peer.ball.getTransform().getTranslationX();
    }
}
