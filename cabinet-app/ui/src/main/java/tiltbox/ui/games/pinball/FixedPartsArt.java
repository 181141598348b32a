package tiltbox.ui.games.pinball;

import static tiltbox.ui.games.pinball.TableCamera.RIM;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tiltbox.physics.pinball.table.PartKind;
import tiltbox.physics.pinball.table.TableLayout;
import tiltbox.physics.pinball.table.TableLevel;
import tiltbox.physics.pinball.table.TablePart;
import tiltbox.physics.pinball.table.TablePoint;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Theme;

/** Everything that stands on the playfield and never moves, drawn from the same parts that the ball meets. */
public final class FixedPartsArt {
    /** Metres from the playfield to the tops of the guides and plastics. */
    public static final double TOP = 0.016;

    static final double BUMPER_TOP = 0.026;

    private final Canvas canvas;
    private final TableCamera camera;

    private final TableLayout layout;
    private final TableArt art;
    private final TablePalette palette;

    FixedPartsArt(Canvas canvas, TableCamera camera, TableArt art) {
        this.canvas = canvas;
        this.camera = camera;
        this.art = art;
        layout = camera.layout;
        palette = art.palette();
    }

    void paintFloor(TableLevel level) {
        shade(level.outline(), 0, palette.floor());
    }

    void paint(TableLevel level) {
        boolean playfield = level.equals(layout.levels().getFirst());
        List<TablePart> farFirst = level.parts().stream()
                .filter(part -> part.kind().solid())
                .sorted(Comparator.comparingDouble(part -> -part.centre().y()))
                .toList();
        for (TablePart part : farFirst) {
            if (part.kind() == PartKind.WALL) {
                camera.strip(canvas, part.points(), part.radius() + 0.007, 0, 0x10309CFF);
                camera.strip(canvas, part.points(), part.radius() + 0.003, 0, 0x50000010);
            }
        }
        level.parts().stream().filter(part -> part.kind() == PartKind.SCOOP).forEach(part -> scoop(part.centre()));
        for (TablePart part : farFirst) {
            if (part.kind() == PartKind.WALL || part.kind() == PartKind.PAD) {
                camera.fence(canvas, part.points(), part.radius(), TOP, TablePalette.DARK_STEEL);
            }
        }
        if (playfield) {
            body();
            layout.outlines().islands().forEach(island -> shade(island, TOP, palette.islands()));
            art.scenery().paintToys(canvas, camera);
        }
        for (TablePart part : farFirst) {
            if (part.kind() == PartKind.WALL) {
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
                .fillLinear(0, camera.y(0.15, 0), palette.deep(), 0, camera.y(0, 0), TablePalette.INK);
        camera.path(canvas, camera.rail, TOP)
                .stroke(16, Colour.fade(palette.hot(), 0.12))
                .stroke(8, Colour.fade(palette.hot(), 0.3))
                .stroke(3.5, palette.warm());
    }

    private void scoop(TablePoint hole) {
        camera.glow(canvas, hole.x(), hole.y(), 0, 0.04, Colour.fade(Theme.GOOD, 0.5));
        camera.disc(canvas, hole.x(), hole.y(), 0, 0.017).fill(Colour.BLACK).stroke(2.5, Theme.GOOD);
    }

    private void shade(List<TablePoint> outline, double z, TablePalette.Shade shade) {
        double near = outline.stream().mapToDouble(TablePoint::y).min().orElseThrow();
        double far = outline.stream().mapToDouble(TablePoint::y).max().orElseThrow();
        camera.path(canvas, outline, z)
                .close()
                .fillLinear(0, camera.y(far, z), shade.far(), 0, camera.y(near, z), shade.near());
    }

    private void finish(TablePart part) {
        List<TablePoint> line = part.points();
        switch (part.kind()) {
            case WALL -> camera.strip(canvas, line, 0.3 * part.radius(), TOP, 0xFFC8F6FF);
            case GATE -> camera.strip(canvas, line, 0.0008, TOP, Colour.fade(TablePalette.STEEL, 0.6));
            case RUBBER -> {
                camera.fence(canvas, line, part.radius(), TOP, TablePalette.RUBBER);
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

    private void bumper(TablePart part) {
        double x = part.centre().x();
        double y = part.centre().y();
        double radius = part.radius();
        int colour = palette.bumper(part.number());
        camera.glow(canvas, x, y, 0, 2.3 * radius, Colour.fade(colour, 0.5));
        camera.disc(canvas, x, y, 0, radius).fill(Colour.lit(colour, 0.5)).stroke(1.5, colour);
        camera.fence(canvas, part.points(), 0.66 * radius, BUMPER_TOP, TablePalette.STEEL);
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

    private void slingshot(List<TablePoint> corners) {
        TablePoint top = corners.get(0);
        TablePoint post = corners.get(2);
        TablePoint middle = top.towards(post, 0.5).towards(corners.get(1), 1 / 3.0);
        camera.glow(canvas, middle.x(), middle.y(), 0, 0.085, Colour.fade(palette.warm(), 0.3));
        camera.fence(canvas, List.of(top, post), 0.0055, 0.7 * TOP, TablePalette.RUBBER);
        camera.path(canvas, corners, TOP).close().stroke(0.008 * camera.size(middle.y()), palette.hot());
        camera.path(canvas, corners, TOP)
                .close()
                .fillLinear(0, camera.y(top.y(), TOP), Theme.GOLD, 0, camera.y(post.y(), TOP), palette.hot());
        var inner = corners.stream().map(corner -> corner.towards(middle, 0.45)).toList();
        camera.path(canvas, inner, TOP).close().fill(palette.deep()).stroke(2, TablePalette.INK);
        for (TablePoint corner : corners) {
            camera.disc(canvas, corner.x(), corner.y(), TOP, 0.0032)
                    .fill(TablePalette.STEEL)
                    .stroke(1, TablePalette.INK);
        }
    }

    private static TablePoint at(double x, double y) {
        return new TablePoint(x, y);
    }
}
