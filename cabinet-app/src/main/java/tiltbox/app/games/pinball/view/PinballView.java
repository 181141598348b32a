package tiltbox.app.games.pinball.view;

import java.util.ArrayList;
import java.util.List;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Layer;
import tiltbox.app.games.pinball.PinballRules;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.Theme;
import tiltbox.app.look.View;
import tiltbox.physics.pinball.table.Level;
import tiltbox.physics.pinball.table.Ramp;

/** Puts the picture together. A step is a millisecond, so there is nothing to gain by drawing between two. */
public final class PinballView implements View {
    // A shove moves the cabinet a few millimetres, which would be lost on a screen at its true size.
    private static final double SHAKE_GAIN = 2.5;
    /** The table's layer is larger than its place by this much all round, which is as far as it can be shaken. */
    private static final double BLEED = 24;

    private static final double GAP = 10;

    private final PinballRules<?> rules;
    private final Camera camera;
    private final TableArt art;
    private final Lamps lamps;
    private final News news;
    private final BobScope scope;
    private final Backglass wide;
    private final Backglass tall;
    private final MovingParts parts;
    private final Balls balls;
    private final Banners banners;
    private final Layer table;
    private final List<Overlay> upperLevels = new ArrayList<>();
    private final List<Overlay> ramps = new ArrayList<>();
    private final boolean calm;
    private double tableTop;

    public PinballView(PinballRules<?> rules, TableArt art, Surroundings here) {
        this.rules = rules;
        this.art = art;
        calm = here.calm();
        camera = new Camera(rules.table().layout());
        lamps = new Lamps(camera, rules, art, calm);
        news = new News(rules, art.palette());
        scope = new BobScope(rules, art.palette());
        wide = new SidePanels(rules, here, scope, art);
        tall = new TopPanel(rules, scope, art);
        parts = new MovingParts(camera, rules, art);
        balls = new Balls(camera, rules, art);
        banners = new Banners(camera, rules, here, art.palette());
        table = new Layer(art.name() + " table", true, canvas -> paintLevel(canvas, 0));
        for (int i = 1; i < camera.layout.levels().size(); i++) {
            int number = i;
            Level level = camera.layout.levels().get(i);
            var bounds = Overlay.around(
                    level.outline().stream().map(at -> new Ramp.Station(at.x(), at.y(), level.height())));
            upperLevels.add(new Overlay(
                    art.name() + " level " + i, camera, bounds.toList(), canvas -> paintLevel(canvas, number)));
        }
        for (RampArt ramp : art.ramps()) {
            ramps.add(new Overlay(
                    art.name() + " ramp " + ramps.size(), camera, ramp.bounds, canvas -> ramp.paint(canvas, camera)));
        }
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
        double light = Status.tilted(rules) ? 0.4 : 1;
        if (light < 1) {
            // A tilt puts the table's lights out.
            camera.path(canvas, camera.rail, Furniture.TOP).fill(0x98040210);
        } else if (rules.live()) {
            news.lightRails(canvas, camera);
        }
        drawLevel(canvas, 0);
        for (int i = 0; i < upperLevels.size(); i++) {
            upperLevels.get(i).draw(canvas, light);
            drawLevel(canvas, i + 1);
        }
        for (int i = 0; i < ramps.size(); i++) {
            ramps.get(i).draw(canvas, light);
        }
        balls.draw(canvas, Balls.ON_RAMPS);
        banners.draw(canvas);
    }

    private void drawLevel(Canvas canvas, int level) {
        camera.onLevel(level);
        if (rules.live()) {
            lamps.drawLit(canvas, level);
        }
        if (level == 0) {
            // Sparks go under all that moves, so that they hide none of it.
            Bursts.draw(canvas, camera, rules.show(), art.palette());
        }
        parts.draw(canvas, level);
        if (!calm) {
            parts.drawFlashes(canvas, level);
        }
        if (level == 0) {
            art.scenery().drawToys(canvas, camera);
        }
        camera.onLevel(0);
        balls.draw(canvas, level);
    }

    private void paintLevel(Canvas canvas, int number) {
        Level level = camera.layout.levels().get(number);
        var furniture = new Furniture(canvas, camera, art);
        camera.onLevel(number);
        if (number == 0) {
            art.palette().paintRoom(canvas, tableTop - BLEED);
            furniture.paintFloor(level);
            art.scenery().paintFloor(canvas, camera);
            lamps.paintUnlit(canvas, number);
            art.ramps().forEach(ramp -> ramp.paintShadow(canvas, camera));
        } else {
            // Tinted glass, so that a ball beneath it can be followed.
            canvas.push().fade(0.55);
            furniture.paintFloor(level);
            canvas.pop();
            lamps.paintUnlit(canvas, number);
        }
        furniture.paint(level);
        camera.onLevel(0);
    }

    /** The size of the inserts' letters in the last frame, in canvas units. */
    double insertLetters() {
        return lamps.letters();
    }
}
