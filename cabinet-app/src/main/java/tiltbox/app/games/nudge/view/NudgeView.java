package tiltbox.app.games.nudge.view;

import tiltbox.app.display.Canvas;
import tiltbox.app.display.Layer;
import tiltbox.app.games.nudge.NudgeRules;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.Theme;
import tiltbox.app.look.View;

/** Puts the picture together. A step is a millisecond, so there is nothing to gain by drawing between two. */
final class NudgeView implements View {
    // A shove moves the cabinet a few millimetres, which would be lost on a screen at its true size.
    private static final double SHAKE_GAIN = 2.5;
    /** The table's layer is larger than its place by this much all round, which is as far as it can be shaken. */
    private static final double BLEED = 24;

    private static final double GAP = 10;

    private final NudgeRules rules;
    private final Camera camera = new Camera();
    private final BobScope scope;
    private final Backglass wide;
    private final Backglass tall;
    private final MovingParts parts;
    private final Balls balls;
    private final Banners banners;
    private final Layer table = new Layer("nudge table", true, this::paintTable);
    private final Layer ramp = new Layer("nudge ramp", false, this::paintRamp);
    private final boolean calm;
    private double tableTop;

    NudgeView(NudgeRules rules, Surroundings here) {
        this.rules = rules;
        calm = here.calm();
        scope = new BobScope(rules);
        wide = new SidePanels(rules, here, scope);
        tall = new TopPanel(rules, scope);
        parts = new MovingParts(camera, rules);
        balls = new Balls(camera, rules);
        banners = new Banners(camera, rules, here);
    }

    @Override
    public void draw(Canvas canvas, double blend) {
        Backglass backglass = canvas.width() < SidePanels.NARROWEST ? tall : wide;
        double width = backglass.tableWidth(canvas.width());
        tableTop = backglass.tableTop();
        double height = Canvas.HEIGHT - tableTop;
        camera.frame(BLEED + GAP, BLEED + GAP, width - 2 * GAP, Theme.FLOOR - tableTop - GAP);
        double shake = calm ? 0 : SHAKE_GAIN * rules.sway().steadiness() * camera.size(0);
        double shakeX = Math.clamp(shake * rules.sway().slideX(), -BLEED, BLEED);
        double shakeY = Math.clamp(-shake * rules.sway().slideY(), -BLEED, BLEED);
        canvas.push().translate((canvas.width() - width) / 2 - BLEED + shakeX, tableTop - BLEED + shakeY);
        drawTable(canvas, width + 2 * BLEED, height + 2 * BLEED);
        canvas.pop();
        scope.update();
        backglass.draw(canvas);
    }

    private void drawTable(Canvas canvas, double width, double height) {
        canvas.layer(table, 0, 0, width, height);
        boolean dark = Status.tilted(rules);
        if (dark) {
            // A tilt puts the table's lights out.
            camera.path(canvas, Furniture.RAIL, Furniture.TOP).fill(0x98040210);
        } else if (rules.live()) {
            News.lightRails(canvas, camera, rules.show());
            Lamps.drawLit(canvas, camera, rules, calm);
        }
        // Sparks go under all that moves, so that they hide none of it.
        Bursts.draw(canvas, camera, rules.show());
        parts.draw(canvas);
        if (!calm) {
            parts.drawFlashes(canvas);
        }
        balls.drawLocked(canvas);
        balls.draw(canvas, false);
        canvas.push().fade(dark ? 0.4 : 1);
        canvas.layer(ramp, rampLeft(), rampTop(), camera.x(0.49, 0.25) - rampLeft(), camera.y(0.26, 0) - rampTop());
        canvas.pop();
        balls.draw(canvas, true);
        banners.draw(canvas);
    }

    /** As the last frame was drawn. */
    Camera camera() {
        return camera;
    }

    private double rampLeft() {
        return camera.x(0.28, 0.64);
    }

    private double rampTop() {
        return camera.y(0.84, 0.055);
    }

    private void paintTable(Canvas canvas) {
        Room.sky(canvas, tableTop - BLEED);
        FloorArt.paint(canvas, camera);
        Lamps.paintUnlit(canvas, camera);
        RampArt.paintShadow(canvas, camera);
        Furniture.paint(canvas, camera);
    }

    private void paintRamp(Canvas canvas) {
        canvas.push().translate(-rampLeft(), -rampTop());
        RampArt.paint(canvas, camera);
        canvas.pop();
    }
}
