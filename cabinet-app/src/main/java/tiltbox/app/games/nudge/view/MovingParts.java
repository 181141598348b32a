package tiltbox.app.games.nudge.view;

import static tiltbox.app.games.nudge.view.Furniture.TOP;

import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.display.Shape;
import tiltbox.app.games.nudge.NudgeRules;
import tiltbox.app.look.Theme;
import tiltbox.physics.nudge.table.Flipper;
import tiltbox.physics.nudge.table.Kind;
import tiltbox.physics.nudge.table.Layout;
import tiltbox.physics.nudge.table.Part;
import tiltbox.physics.nudge.table.Point;

/** The flippers, the targets, the spinner, the plunger and the flash of each coil. */
final class MovingParts {
    static final double PLUNGER_TRAVEL = 0.05; // m

    private static final double FLASH = 260; // ms
    private static final double FALL = 70; // ms for a target to drop

    private static final Point SPINNER = Layout.part(Kind.SPINNER, 0).centre();

    private final Camera camera;
    private final NudgeRules rules;

    MovingParts(Camera camera, NudgeRules rules) {
        this.camera = camera;
        this.rules = rules;
    }

    void draw(Canvas canvas) {
        for (int i = 0; i < Layout.PARTS.size(); i++) {
            Part part = Layout.PARTS.get(i);
            if (part.kind() == Kind.DROP_TARGET) {
                dropTarget(canvas, part);
            } else if (part.kind() == Kind.SLINGSHOT && flash(part) > 0.5) {
                slingshotRubber(canvas, part);
            }
        }
        spinner(canvas);
        plunger(canvas);
        flipper(canvas, rules.table().flipper(0));
        flipper(canvas, rules.table().flipper(1));
    }

    void drawFlashes(Canvas canvas) {
        for (int i = 0; i < Layout.PARTS.size(); i++) {
            flashOf(canvas, Layout.PARTS.get(i));
        }
    }

    private double flash(Part part) {
        return Math.max(0, 1 - rules.show().since(part.kind(), part.number()) / FLASH);
    }

    private void flashOf(Canvas canvas, Part part) {
        double flash = flash(part);
        if (flash == 0 || !rules.live()) {
            return;
        }
        boolean bumper = part.kind() == Kind.BUMPER;
        double x = (part.points().getFirst().x() + part.points().getLast().x()) / 2;
        double y = (part.points().getFirst().y() + part.points().getLast().y()) / 2;
        double z = bumper ? Furniture.BUMPER_TOP : 0;
        int colour = bumper ? Furniture.bumperColour(part.number()) : Theme.GOLD;
        camera.glow(canvas, x, y, z, part.kind().solid() ? 0.062 : 0.03, Colour.fade(colour, flash));
        camera.glow(canvas, x, y, z, 0.028, Colour.fade(Colour.WHITE, flash));
    }

    private void dropTarget(Canvas canvas, Part part) {
        boolean down = (rules.table().dropped() & (1 << part.number())) != 0;
        double standing = down ? 1 - rules.show().since(Kind.DROP_TARGET, part.number()) / FALL : 1;
        if (standing > 0) {
            Point from = part.points().getFirst();
            Point to = part.points().getLast();
            double z = 0.030 * standing;
            Shape face = camera.moveTo(canvas.shape(), from.x(), from.y(), 0);
            camera.lineTo(face, to.x(), to.y(), 0);
            camera.lineTo(face, to.x(), to.y(), z);
            camera.lineTo(face, from.x(), from.y(), z).close().fill(Theme.GOLD).stroke(3, 0xFFFFE9A8);
            double y = (from.y() + to.y()) / 2;
            canvas.shape()
                    .circle(
                            camera.x((from.x() + to.x()) / 2, y),
                            camera.y(y, z / 2),
                            0.0048 * standing * camera.size(y))
                    .fill(Palette.EMBER);
        }
    }

    private void slingshotRubber(Canvas canvas, Part part) {
        Point from = part.points().getFirst();
        Point to = part.points().getLast();
        double out = 0.024 * (flash(part) - 0.5);
        double x = (from.x() + to.x()) / 2 + Math.copySign(out, to.x() - from.x());
        Shape band = camera.moveTo(canvas.shape(), from.x(), from.y(), TOP / 2);
        camera.lineTo(band, x, (from.y() + to.y() + out) / 2, TOP / 2);
        camera.lineTo(band, to.x(), to.y(), TOP / 2).stroke(0.007 * camera.size(to.y()), Colour.WHITE);
    }

    private void spinner(Canvas canvas) {
        double size = camera.size(SPINNER.y());
        double face = Math.cos(2 * Math.PI * rules.features().spinnerTurn());
        double half = size * (0.001 + 0.007 * Math.abs(face));
        double x = camera.x(SPINNER.x(), SPINNER.y());
        double y = camera.y(SPINNER.y(), TOP);
        canvas.shape().moveTo(x - 0.022 * size, y).lineTo(x + 0.022 * size, y).stroke(2, Palette.STEEL);
        canvas.shape()
                .box(x - 0.014 * size, y - half, 0.028 * size, 2 * half, 2)
                .fill(face > 0 ? Theme.CYAN : Theme.PINK)
                .stroke(1.5, Colour.WHITE);
    }

    private void plunger(Canvas canvas) {
        double x = Layout.PLUNGER.x();
        double draw = rules.trough().plungerDraw();
        double tip = 0.094 - PLUNGER_TRAVEL * draw;
        double foot = 0.016;
        Shape spring = camera.moveTo(canvas.shape(), x, foot, 0);
        for (int turn = 1; turn <= 12; turn++) {
            camera.lineTo(spring, x + (turn % 2 == 0 ? 0.009 : -0.009), foot + (tip - foot) * turn / 13, 0.004);
        }
        spring.stroke(2.5, Colour.mix(Palette.STEEL, Palette.MAGMA, draw));
        camera.lineTo(camera.moveTo(canvas.shape(), x - 0.008, tip, 0.006), x + 0.008, tip, 0.006)
                .stroke(0.008 * camera.size(tip), Palette.EMBER);
    }

    private void flipper(Canvas canvas, Flipper flipper) {
        double light = rules.tilt().tilted() ? 0.45 : 1;
        blade(canvas, flipper, 0, 0).fill(Colour.lit(Palette.EMBER, 0.45 * light));
        blade(canvas, flipper, 0.008, 0).fill(Colour.lit(Palette.EMBER, light));
        blade(canvas, flipper, 0.011, 0.0026).fill(Colour.lit(0xFFFFF8EE, light));
        camera.disc(canvas, flipper.pivotX(), flipper.pivotY(), 0.011, 0.0035).fill(Palette.DARK_STEEL);
    }

    private Shape blade(Canvas canvas, Flipper flipper, double z, double inset) {
        double dx = (flipper.tipX() - flipper.pivotX()) / Flipper.LENGTH;
        double dy = (flipper.tipY() - flipper.pivotY()) / Flipper.LENGTH;
        Shape shape = canvas.shape();
        for (int i = 0; i < 18; i++) {
            boolean tip = i < 9;
            double angle = Math.PI / 8 * (tip ? i - 4 : i - 5);
            double radius = (tip ? Flipper.TIP_RADIUS : Flipper.HEEL_RADIUS) - inset;
            double along = (tip ? Flipper.LENGTH : 0) + radius * Math.cos(angle);
            double across = radius * Math.sin(angle);
            double x = flipper.pivotX() + along * dx - across * dy;
            double y = flipper.pivotY() + along * dy + across * dx;
            camera.lineTo(shape, x, y, z);
        }
        return shape.close();
    }
}
