package tiltbox.app.games.pinball.view;

import static tiltbox.app.games.pinball.view.Camera.RIM;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.look.Theme;
import tiltbox.physics.pinball.table.Kind;
import tiltbox.physics.pinball.table.Layout;
import tiltbox.physics.pinball.table.Level;
import tiltbox.physics.pinball.table.Part;
import tiltbox.physics.pinball.table.Point;

/** Everything that stands on the playfield and never moves, drawn from the same parts that the ball meets. */
public final class Furniture {
    /** Metres from the playfield to the tops of the guides and plastics. */
    public static final double TOP = 0.016;

    static final double BUMPER_TOP = 0.026;

    private final Canvas canvas;
    private final Camera camera;

    private final Layout layout;
    private final TableArt art;
    private final Palette palette;

    Furniture(Canvas canvas, Camera camera, TableArt art) {
        this.canvas = canvas;
        this.camera = camera;
        this.art = art;
        layout = camera.layout;
        palette = art.palette();
    }

    void paintFloor(Level level) {
        shade(level.outline(), 0, palette.floor());
    }

    void paint(Level level) {
        boolean playfield = level.equals(layout.levels().getFirst());
        List<Part> farFirst = level.parts().stream()
                .filter(part -> part.kind().solid())
                .sorted(Comparator.comparingDouble(part -> -part.centre().y()))
                .toList();
        for (Part part : farFirst) {
            if (part.kind() == Kind.WALL) {
                camera.strip(canvas, part.points(), part.radius() + 0.007, 0, 0x10309CFF);
                camera.strip(canvas, part.points(), part.radius() + 0.003, 0, 0x50000010);
            }
        }
        level.parts().stream().filter(part -> part.kind() == Kind.SCOOP).forEach(part -> scoop(part.centre()));
        for (Part part : farFirst) {
            if (part.kind() == Kind.WALL || part.kind() == Kind.PAD) {
                camera.fence(canvas, part.points(), part.radius(), TOP, Palette.DARK_STEEL);
            }
        }
        if (playfield) {
            body();
            layout.outlines().islands().forEach(island -> shade(island, TOP, palette.islands()));
            art.scenery().paintToys(canvas, camera);
        }
        for (Part part : farFirst) {
            if (part.kind() == Kind.WALL) {
                camera.strip(canvas, part.points(), 0.75 * part.radius(), TOP, palette.guides());
            }
        }
        farFirst.forEach(this::finish);
        if (playfield) {
            layout.outlines().slingshots().forEach(this::slingshot);
        }
    }

    /** The cabinet round the arch, and the apron below the outlanes. */
    private void body() {
        var outline = new ArrayList<>(camera.rail);
        outline.add(at(layout.width() + 0.003, -0.1));
        outline.addAll(layout.outlines().arch());
        outline.add(at(-0.003, -0.1));
        camera.path(canvas, outline, TOP)
                .close()
                .fillLinear(
                        0,
                        camera.y(layout.length() + RIM, 0),
                        palette.body().far(),
                        0,
                        camera.y(0, 0),
                        palette.body().near());
        var apron = new ArrayList<>(layout.outlines().apron());
        apron.addAll(List.of(at(2 * layout.middle() + 0.003, -0.1), at(-0.003, -0.1)));
        camera.path(canvas, apron, TOP)
                .close()
                .fillLinear(0, camera.y(0.15, 0), palette.deep(), 0, camera.y(0, 0), Palette.INK);
        camera.path(canvas, camera.rail, TOP)
                .stroke(16, Colour.fade(palette.hot(), 0.12))
                .stroke(8, Colour.fade(palette.hot(), 0.3))
                .stroke(3.5, palette.warm());
    }

    private void scoop(Point hole) {
        camera.glow(canvas, hole.x(), hole.y(), 0, 0.04, Colour.fade(Theme.GOOD, 0.5));
        camera.disc(canvas, hole.x(), hole.y(), 0, 0.017).fill(Colour.BLACK).stroke(2.5, Theme.GOOD);
    }

    private void shade(List<Point> outline, double z, Palette.Shade shade) {
        double near = outline.stream().mapToDouble(Point::y).min().orElseThrow();
        double far = outline.stream().mapToDouble(Point::y).max().orElseThrow();
        camera.path(canvas, outline, z)
                .close()
                .fillLinear(0, camera.y(far, z), shade.far(), 0, camera.y(near, z), shade.near());
    }

    private void finish(Part part) {
        List<Point> line = part.points();
        switch (part.kind()) {
            case WALL -> camera.strip(canvas, line, 0.3 * part.radius(), TOP, 0xFFC8F6FF);
            case GATE -> camera.strip(canvas, line, 0.0008, TOP, Colour.fade(Palette.STEEL, 0.6));
            case RUBBER -> {
                camera.fence(canvas, line, part.radius(), TOP, Palette.RUBBER);
                if (line.size() == 1) {
                    camera.strip(canvas, line, 0.6 * part.radius(), TOP, palette.hot());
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
        int colour = palette.bumper(part.number());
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
        camera.glow(canvas, middle.x(), middle.y(), 0, 0.085, Colour.fade(palette.warm(), 0.3));
        camera.fence(canvas, List.of(top, post), 0.0055, 0.7 * TOP, Palette.RUBBER);
        camera.path(canvas, corners, TOP).close().stroke(0.008 * camera.size(middle.y()), palette.hot());
        camera.path(canvas, corners, TOP)
                .close()
                .fillLinear(0, camera.y(top.y(), TOP), Theme.GOLD, 0, camera.y(post.y(), TOP), palette.hot());
        var inner = corners.stream().map(corner -> corner.towards(middle, 0.45)).toList();
        camera.path(canvas, inner, TOP).close().fill(palette.deep()).stroke(2, Palette.INK);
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
