package tiltbox.ui.games.nudge;

import static tiltbox.physics.nudge.NudgeTable.MIDDLE;

import java.util.ArrayList;
import java.util.List;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.nudge.NudgeTable;
import tiltbox.physics.pinball.table.TablePoint;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Shape;
import tiltbox.ui.games.pinball.FixedPartsArt;
import tiltbox.ui.games.pinball.TableCamera;
import tiltbox.ui.look.Theme;

/** The printed playfield: shock waves and cracks spreading from the title, under the light of its lamps. */
final class FloorArt {
    private static final double EPICENTRE_Y = 0.405;

    private static final int CRACKS = 11;

    private FloorArt() {}

    static void paint(Canvas canvas, TableCamera camera) {
        camera.glow(canvas, MIDDLE, EPICENTRE_Y, 0, 0.25, 0x70B0207A);
        camera.glow(canvas, MIDDLE, 0.81, 0, 0.19, 0x702070FF);
        camera.glow(canvas, MIDDLE, 0.16, 0, 0.16, 0x402070FF);
        for (int ring = 0; ring < 7; ring++) {
            wave(camera, canvas, 0.100 + 0.021 * ring)
                    .stroke(ring == 0 ? 3 : 1.6, Colour.fade(Theme.PINK, 0.42 - 0.055 * ring));
        }
        for (int crack = 0; crack < CRACKS; crack++) {
            crack(canvas, camera, crack);
        }
        title(canvas, camera);
        for (int side = -1; side <= 1; side += 2) {
            for (int i = 0; i < 6; i++) {
                chevron(
                        canvas,
                        camera,
                        MIDDLE + side * 0.2165,
                        0.615 + 0.032 * i,
                        1,
                        Colour.fade(Theme.CYAN, 0.5 - 0.06 * i));
            }
            for (int i = 0; i < 3; i++) {
                chevron(canvas, camera, MIDDLE + side * 0.220, 0.275 - 0.024 * i, -1, Colour.fade(NudgeArt.EMBER, 0.7));
                chevron(canvas, camera, MIDDLE + side * 0.175, 0.290 - 0.024 * i, -1, Colour.fade(Theme.GOOD, 0.5));
            }
        }
        for (int i = 0; i < 14; i++) {
            chevron(
                    canvas,
                    camera,
                    NudgeTable.LAYOUT.shooter().rest().x(),
                    0.19 + 0.046 * i,
                    1,
                    Colour.fade(NudgeArt.MAGMA, 0.55 - 0.03 * i));
        }
    }

    /** A circle about the epicentre, in true perspective: it is too large to pass for an ellipse. */
    private static Shape wave(TableCamera camera, Canvas canvas, double radius) {
        Shape shape = camera.moveTo(canvas.shape(), MIDDLE + radius, EPICENTRE_Y, 0);
        for (int i = 1; i < 64; i++) {
            double angle = i * Math.PI / 32;
            camera.lineTo(shape, MIDDLE + radius * Math.cos(angle), EPICENTRE_Y + radius * Math.sin(angle), 0);
        }
        return shape.close();
    }

    private static void crack(Canvas canvas, TableCamera camera, int key) {
        double heading = 2 * Math.PI * (key + 0.6 * SeededRandom.scatter(key, 0)) / CRACKS;
        List<TablePoint> line = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            double out = 0.1 + 0.0155 * i;
            double angle = heading + (i == 0 ? 0 : (SeededRandom.scatter(key, i) - 0.5) * 0.022 / out);
            line.add(new TablePoint(MIDDLE + out * Math.cos(angle), EPICENTRE_Y + out * Math.sin(angle)));
        }
        for (int i = 1; i < line.size(); i++) {
            double heat = 1 - (double) i / line.size();
            camera.glow(canvas, line.get(i).x(), line.get(i).y(), 0, 0.022, Colour.fade(NudgeArt.EMBER, 0.22 * heat));
            camera.strip(
                    canvas,
                    line.subList(i - 1, i + 1),
                    0.0003 + 0.0012 * heat,
                    0,
                    Colour.mix(0xFF7A2070, 0xFFE0652C, heat));
        }
    }

    private static void title(Canvas canvas, TableCamera camera) {
        wave(camera, canvas, 0.098).fill(0xB00E0828);
        Shape trace = camera.moveTo(canvas.shape(), MIDDLE - 0.088, EPICENTRE_Y - 0.036, 0);
        for (int i = 1; i <= 44; i++) {
            double swing =
                    i < 10 ? 0.001 : 0.026 * Math.exp((10 - i) / 11.0) * (0.5 + 0.5 * SeededRandom.scatter(7, i));
            camera.lineTo(trace, MIDDLE - 0.088 + 0.004 * i, EPICENTRE_Y - 0.036 + (i % 2 == 0 ? swing : -swing), 0);
        }
        trace.stroke(6, Colour.fade(Theme.CYAN, 0.15)).stroke(1.8, Colour.fade(Theme.CYAN, 0.8));
        camera.glow(canvas, MIDDLE, EPICENTRE_Y + 0.02, 0, 0.1, 0x50FF5A30);
        for (int depth = 5; depth >= 0; depth--) {
            int colour = depth == 0 ? 0xFFFFB347 : Colour.lit(NudgeArt.EMBER, 1 - 0.12 * depth);
            camera.print(
                    canvas,
                    canvas.words("nudge.playfield"),
                    MIDDLE,
                    EPICENTRE_Y + 0.022 - 0.0012 * depth,
                    0.052,
                    colour);
        }
    }

    private static void chevron(Canvas canvas, TableCamera camera, double x, double y, int up, int colour) {
        var line =
                List.of(new TablePoint(x - 0.008, y), new TablePoint(x, y + up * 0.009), new TablePoint(x + 0.008, y));
        camera.strip(canvas, line, 0.0013, 0, colour);
    }

    static void apronStripes(Canvas canvas, TableCamera camera) {
        for (int side = -1; side <= 1; side += 2) {
            for (int stripe = 0; stripe < 3; stripe++) {
                double drop = 0.016 + 0.011 * stripe;
                var line = List.of(
                        new TablePoint(MIDDLE + side * 0.230, 0.143 - drop),
                        new TablePoint(MIDDLE + side * (0.150 + 0.02 * stripe), 0.094 + 0.0123 * stripe - drop));
                camera.strip(
                        canvas, line, 0.0022, FixedPartsArt.TOP, Colour.mix(NudgeArt.MAGMA, Theme.PINK, stripe / 2.0));
            }
        }
    }
}
