package tiltbox.app.games.nudge.view;

import static tiltbox.app.games.nudge.view.Camera.RIM;
import static tiltbox.physics.nudge.table.Layout.MIDDLE;
import static tiltbox.physics.nudge.table.Layout.WIDTH;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.look.Theme;
import tiltbox.physics.core.Dice;
import tiltbox.physics.nudge.table.Kind;
import tiltbox.physics.nudge.table.Layout;
import tiltbox.physics.nudge.table.Part;
import tiltbox.physics.nudge.table.Point;

/** Everything that stands on the playfield and never moves, drawn from the same parts that the ball meets. */
final class Furniture {
    /** Metres from the playfield to the tops of the guides and plastics. */
    static final double TOP = 0.016;

    static final double BUMPER_TOP = 0.026;

    private static final double FAR = Layout.LENGTH + RIM;

    /** Round the outside of the cabinet, from below the screen and back. */
    static final List<Point> RAIL = List.of(at(-RIM, -0.1), at(-RIM, FAR), at(WIDTH + RIM, FAR), at(WIDTH + RIM, -0.1));

    private final Canvas canvas;
    private final Camera camera;

    private Furniture(Canvas canvas, Camera camera) {
        this.canvas = canvas;
        this.camera = camera;
    }

    static void paint(Canvas canvas, Camera camera) {
        new Furniture(canvas, camera).paint();
    }

    static int bumperColour(int number) {
        return number == 0 ? Theme.CYAN : number == 1 ? Palette.MAGMA : Theme.PINK;
    }

    private void paint() {
        List<Part> farFirst = Layout.PARTS.stream()
                .filter(part -> part.kind().solid())
                .sorted(Comparator.comparingDouble(part -> -part.centre().y()))
                .toList();
        for (Part part : farFirst) {
            if (part.kind() == Kind.WALL) {
                camera.strip(canvas, part.points(), part.radius() + 0.007, 0, 0x10309CFF);
                camera.strip(canvas, part.points(), part.radius() + 0.003, 0, 0x50000010);
            }
        }
        scoop();
        for (Part part : farFirst) {
            if (part.kind() == Kind.WALL || part.kind() == Kind.PAD) {
                camera.fence(canvas, part.points(), part.radius(), TOP, Palette.DARK_STEEL);
            }
        }
        body();
        Layout.ISLANDS.forEach(this::island);
        city();
        for (Part part : farFirst) {
            if (part.kind() == Kind.WALL) {
                camera.strip(canvas, part.points(), 0.75 * part.radius(), TOP, 0xFF2C8CD8);
            }
        }
        farFirst.forEach(this::finish);
        Layout.SLINGSHOTS.forEach(this::slingshot);
    }

    /** The cabinet round the arch, and the apron below the outlanes. */
    private void body() {
        var outline = new ArrayList<>(RAIL);
        outline.add(at(WIDTH + 0.003, -0.1));
        outline.addAll(Layout.ARCH);
        outline.add(at(-0.003, -0.1));
        camera.path(canvas, outline, TOP)
                .close()
                .fillLinear(0, camera.y(FAR, 0), 0xFF2A1458, 0, camera.y(0, 0), Palette.BODY);
        var apron = new ArrayList<>(Layout.APRON);
        apron.addAll(List.of(at(2 * MIDDLE + 0.003, -0.1), at(-0.003, -0.1)));
        camera.path(canvas, apron, TOP)
                .close()
                .fillLinear(0, camera.y(0.15, 0), Palette.PLUM, 0, camera.y(0, 0), Palette.INK);
        for (int side = -1; side <= 1; side += 2) {
            for (int stripe = 0; stripe < 3; stripe++) {
                double drop = 0.016 + 0.011 * stripe;
                var line = List.of(
                        at(MIDDLE + side * 0.230, 0.143 - drop),
                        at(MIDDLE + side * (0.150 + 0.02 * stripe), 0.094 + 0.0123 * stripe - drop));
                camera.strip(canvas, line, 0.0022, TOP, Colour.mix(Palette.MAGMA, Theme.PINK, stripe / 2.0));
            }
        }
        camera.path(canvas, RAIL, TOP)
                .stroke(16, Colour.fade(Palette.EMBER, 0.12))
                .stroke(8, Colour.fade(Palette.EMBER, 0.3))
                .stroke(3.5, Palette.MAGMA);
    }

    private void scoop() {
        Point hole = Layout.SCOOP;
        camera.glow(canvas, hole.x(), hole.y(), 0, 0.04, Colour.fade(Theme.GOOD, 0.5));
        camera.disc(canvas, hole.x(), hole.y(), 0, 0.017).fill(Colour.BLACK).stroke(2.5, Theme.GOOD);
    }

    private void island(List<Point> outline) {
        double near = outline.stream().mapToDouble(Point::y).min().orElseThrow();
        double far = outline.stream().mapToDouble(Point::y).max().orElseThrow();
        camera.path(canvas, outline, TOP)
                .close()
                .fillLinear(0, camera.y(far, TOP), 0xFF34127A, 0, camera.y(near, TOP), 0xFFB02A78);
    }

    /** Towers on the two big plastics, leaning as the ground goes. */
    private void city() {
        double[][] towers = {
            {0.078, 0.850, 0.070}, {0.068, 0.775, 0.085}, {0.090, 0.735, 0.060}, {0.066, 0.690, 0.070},
            {0.118, 0.700, 0.048}, {0.094, 0.660, 0.040}, {0.398, 0.850, 0.070}, {0.404, 0.715, 0.080},
            {0.384, 0.660, 0.056}, {0.410, 0.630, 0.046}
        };
        for (int i = 0; i < towers.length; i++) {
            double size = camera.size(towers[i][1]);
            double half = 0.011 * size;
            double tall = Camera.UPRIGHT * towers[i][2] * size;
            canvas.push().translate(camera.x(towers[i][0], towers[i][1]), camera.y(towers[i][1], TOP));
            canvas.haze(0, 0, 2 * half, half, 0x90100020);
            canvas.rotate(0.3 * (Dice.scatter(3, i) - 0.5));
            canvas.shape()
                    .box(-half, -tall, 2 * half, tall, 1)
                    .fillLinear(0, -tall, 0xFF2A2470, 0, 0, Palette.INK)
                    .stroke(1, Palette.VIOLET);
            for (int window = 0; window < 3 * (int) (tall / (0.6 * half) - 1); window++) {
                int row = window / 3;
                canvas.shape()
                        .box(
                                half * (0.55 * (window % 3) - 0.7),
                                -tall + half * (0.4 + 0.6 * row),
                                0.3 * half,
                                0.3 * half,
                                0)
                        .fill(Colour.fade(Theme.GOLD, Dice.scatter(i, window) < 0.55 ? 0.9 : 0.15));
            }
            canvas.pop();
        }
    }

    private void finish(Part part) {
        List<Point> line = part.points();
        switch (part.kind()) {
            case WALL -> camera.strip(canvas, line, 0.3 * part.radius(), TOP, 0xFFC8F6FF);
            case GATE -> camera.strip(canvas, line, 0.0008, TOP, Colour.fade(Palette.STEEL, 0.6));
            case RUBBER -> {
                camera.fence(canvas, line, part.radius(), TOP, Palette.RUBBER);
                if (line.size() == 1) {
                    camera.strip(canvas, line, 0.6 * part.radius(), TOP, Palette.EMBER);
                }
            }
            case STAND_UP -> camera.fence(canvas, line, part.radius(), TOP, Theme.PINK);
            case DROP_TARGET -> camera.strip(canvas, line, part.radius(), 0, Colour.BLACK);
            case BUMPER -> bumper(part);
            default -> {}
        }
    }

    private void bumper(Part part) {
        double x = part.centre().x();
        double y = part.centre().y();
        double radius = part.radius();
        int colour = bumperColour(part.number());
        camera.glow(canvas, x, y, 0, 2.3 * radius, Colour.fade(colour, 0.5));
        camera.disc(canvas, x, y, 0, radius).fill(Colour.lit(colour, 0.5)).stroke(1.5, colour);
        camera.fence(canvas, part.points(), 0.66 * radius, BUMPER_TOP, Palette.STEEL);
        camera.disc(canvas, x, y, BUMPER_TOP - 0.005, 0.96 * radius).fill(Colour.lit(colour, 0.45));
        double across = radius * camera.size(y);
        camera.disc(canvas, x, y, BUMPER_TOP, 0.96 * radius)
                .fillRadial(
                        camera.x(x, y),
                        camera.y(y, BUMPER_TOP),
                        0.2 * across,
                        Colour.mix(colour, Colour.WHITE, 0.3),
                        across,
                        Colour.lit(colour, 0.85));
        camera.disc(canvas, x, y, BUMPER_TOP, 0.64 * radius).stroke(2, Colour.lit(colour, 0.4));
        camera.disc(canvas, x, y, BUMPER_TOP, 0.3 * radius)
                .fill(Colour.mix(colour, Colour.WHITE, 0.5))
                .stroke(2, Colour.lit(colour, 0.4));
    }

    private void slingshot(List<Point> corners) {
        Point top = corners.get(0);
        Point post = corners.get(2);
        Point middle = top.towards(post, 0.5).towards(corners.get(1), 1 / 3.0);
        camera.glow(canvas, middle.x(), middle.y(), 0, 0.085, Colour.fade(Palette.MAGMA, 0.3));
        camera.fence(canvas, List.of(top, post), 0.0055, 0.7 * TOP, Palette.RUBBER);
        camera.path(canvas, corners, TOP).close().stroke(0.008 * camera.size(middle.y()), Palette.EMBER);
        camera.path(canvas, corners, TOP)
                .close()
                .fillLinear(0, camera.y(top.y(), TOP), Theme.GOLD, 0, camera.y(post.y(), TOP), Palette.EMBER);
        var inner = corners.stream().map(corner -> corner.towards(middle, 0.45)).toList();
        camera.path(canvas, inner, TOP).close().fill(Palette.PLUM).stroke(2, Palette.INK);
        for (Point corner : corners) {
            camera.disc(canvas, corner.x(), corner.y(), TOP, 0.0032)
                    .fill(Palette.STEEL)
                    .stroke(1, Palette.INK);
        }
    }

    private static Point at(double x, double y) {
        return new Point(x, y);
    }
}
