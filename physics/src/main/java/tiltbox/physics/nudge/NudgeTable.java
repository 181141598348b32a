package tiltbox.physics.nudge;

import static tiltbox.physics.pinball.table.LayoutBuilder.POST;
import static tiltbox.physics.pinball.table.LayoutBuilder.WIRE;
import static tiltbox.physics.pinball.table.TablePoint.mm;

import java.util.ArrayList;
import java.util.List;
import tiltbox.physics.pinball.study.PinballStudy;
import tiltbox.physics.pinball.table.LayoutBuilder;
import tiltbox.physics.pinball.table.PartKind;
import tiltbox.physics.pinball.table.Shooter;
import tiltbox.physics.pinball.table.Shot;
import tiltbox.physics.pinball.table.TableLayout;
import tiltbox.physics.pinball.table.TablePoint;

/**
 * The drawing of Nudge's table, in millimetres. Its shots form a fan: from the left, an orbit with a spinner, the drop
 * targets, the scoop, the way up to the bumpers, the ramp, the stand-ups and the other orbit. Every surface that faces
 * up the table slopes, so there is nowhere for a ball to rest but a raised flipper and the plunger.
 */
public final class NudgeTable {
    public static final double MIDDLE = 0.2375;
    public static final int TOP_LANES = 3;
    public static final int DROP_TARGETS = 3;
    public static final int STAND_UPS = 2;

    public static final Shot LEFT_ORBIT = new Shot(0.026, 0.545);
    public static final Shot BANK = new Shot(0.104, 0.600);
    public static final Shot SCOOP = new Shot(0.176, 0.646);
    public static final Shot RAMP = new Shot(0.314, 0.616);
    private static final Shot STAND_UP_PAIR = new Shot(0.383, 0.580);
    public static final Shot RIGHT_ORBIT = new Shot(0.449, 0.545);

    public static final TableLayout LAYOUT = new NudgeTable().draw();

    /** Its doomed ball drifts left over the slingshot, towards the post between the inlane and the outlane. */
    public static final PinballStudy STUDY = new PinballStudy(LAYOUT, new TablePoint(0.134, 0.385), -0.30, -0.11);

    private final LayoutBuilder table = new LayoutBuilder(0.513, 1.0, MIDDLE);

    private NudgeTable() {}

    private TableLayout draw() {
        shooterLaneAndArch();
        for (int side = 0; side < 2; side++) {
            table.mirror(side == 1);
            table.returnLanes(side);
            table.slingshot(side);
            orbit(side);
        }
        table.mirror(false);
        lanesAndBumpers();
        targetsAndScoop();
        rampAndStandUps();
        // The weakest plunge only just clears the gate.
        var shooter = new Shooter(mm(497, 110), 1.60, 0.19, List.of(0.595, 0.428, 0.2));
        return table.build(
                3, shooter, List.of(RAMP, SCOOP), List.of(LEFT_ORBIT, BANK, SCOOP, RAMP, STAND_UP_PAIR, RIGHT_ORBIT));
    }

    private void shooterLaneAndArch() {
        table.wall(at(516, 0), at(516, 810));
        table.arch(table.arc(PartKind.WALL, 323, 810, 193, 0, 90));
        table.wall(at(323, 1003), at(152, 1003));
        table.arch(table.arc(PartKind.WALL, 152, 848, 155, 90, 180));
        table.apron(at(-3, 150), at(205, 22), at(205, 0));
        table.apron(at(270, 0), at(270, 22), at(478, 150));
        table.arc(PartKind.GATE, 323, 848, 155, 0, 90);
        table.line(PartKind.PAD, 0, at(478, 93.5), at(516, 93.5), WIRE);
    }

    /** A lane round the outside, whose foot curves in to hand a returning ball to the flipper. */
    private void orbit(int side) {
        List<TablePoint> foot = new ArrayList<>(table.arc(PartKind.WALL, 297, 600, 300, 180, 206.5));
        if (side == 1) {
            foot = new ArrayList<>(foot.reversed());
        }
        // The nose below it shelters the outlane. Its distance from the outlane's post sets how long a ball lasts.
        TablePoint[] edge = {foot.getLast(), at(-3, 425), at(23, 347), at(-3, 327)};
        table.wall(edge[0], edge[1]);
        table.line(PartKind.RUBBER, 0, edge[1], edge[2], WIRE);
        table.wall(edge[2], edge[3]);
        foot.addAll(List.of(edge));
        table.island(foot);
        table.wall(at(44, 592), at(44, 848));
        table.arc(PartKind.WALL, 152, 848, 108, 110, 180);
        table.wall(at(115.1, 949.5), at(177.5, 930));
        table.round(PartKind.RUBBER, 0, at(46, 590), POST);
        table.line(PartKind.ORBIT, side, at(12, 820), at(30, 820), 10);
    }

    private void lanesAndBumpers() {
        for (int i = 0; i <= TOP_LANES; i++) {
            double x = 177.5 + 40 * i;
            table.line(PartKind.WALL, 0, at(x, 929), at(x, 893), 4);
            if (i < TOP_LANES) {
                table.round(PartKind.TOP_LANE, i, at(x + 20, 905), 9);
            }
        }
        table.round(PartKind.BUMPER, 0, at(180, 826), 25);
        table.round(PartKind.BUMPER, 1, at(243, 752), 25);
        table.round(PartKind.BUMPER, 2, at(292, 830), 25);
        table.line(PartKind.SPINNER, 0, at(12, 690), at(30, 690), 10);
    }

    private void targetsAndScoop() {
        table.bank(at(54, 594), at(140, 636), DROP_TARGETS);
        table.line(PartKind.RUBBER, 0, at(46, 602), at(140, 648), WIRE);
        table.round(PartKind.WALL, 0, at(146, 638), 4);
        table.round(PartKind.WALL, 0, at(205, 654), 4);
        // It throws its ball at the right flipper.
        table.scoop(at(168, 672), 0.28, -0.96);
        table.line(PartKind.PAD, 0, at(139, 688), at(188, 701), WIRE);
        table.wall(at(146, 638), at(139, 688));
        table.wall(at(188, 701), at(205, 654));
        table.wall(at(177.5, 893), at(120, 872));
        table.line(PartKind.RUBBER, 0, at(120, 872), at(104, 800), 4);
        table.wall(at(104, 800), at(188, 701));
        island(
                at(44, 592),
                at(46, 602),
                at(140, 648),
                at(145, 645),
                at(139, 688),
                at(188, 701),
                at(104, 800),
                at(120, 872));
    }

    private void rampAndStandUps() {
        TablePoint left = at(279, 624);
        TablePoint right = at(351, 607);
        table.round(PartKind.WALL, 0, left, 4);
        table.round(PartKind.WALL, 0, right, 4);
        table.wall(left, at(299, 673), at(354, 657), right);
        // Its wires return to the right inlane.
        table.ramp(at(305, 651), at(338, 642), 0, new double[][] {
            {320, 638, 0}, {329, 667, 2}, {353, 738, 30}, {370, 790, 46}, {412, 812, 50}, {452, 785, 48},
            {456, 700, 46}, {456, 470, 42}, {440, 390, 40}, {411, 345, 38}, {411, 300, 34}, {411, 280, 0}
        });
        table.wall(right, at(429, 592));
        table.line(PartKind.STAND_UP, 0, at(363, 600), at(383, 596), WIRE);
        table.line(PartKind.STAND_UP, 1, at(395, 594), at(415, 590), WIRE);
        table.wall(at(297.5, 893), at(355, 872));
        table.line(PartKind.RUBBER, 0, at(355, 872), at(371, 800), 4);
        table.wall(at(371, 800), at(290, 700), left);
        TablePoint[] edge = {
            at(431, 592), right, at(354, 657), at(299, 673), left, at(290, 700), at(371, 800), at(355, 872)
        };
        table.mirror(true);
        island(edge);
    }

    /** An island runs from the foot of its orbit guide along this edge, then round the top lanes and down the guide. */
    private void island(TablePoint... edge) {
        var outline = new ArrayList<>(List.of(edge));
        outline.add(at(177.5, 893));
        outline.add(at(177.5, 930));
        for (TablePoint point : LayoutBuilder.curve(mm(152, 848), 0.108, 110, 180)) {
            outline.add(at(1000 * point.x(), 1000 * point.y()));
        }
        table.island(outline);
    }

    private TablePoint at(double x, double y) {
        return table.at(x, y);
    }
}
