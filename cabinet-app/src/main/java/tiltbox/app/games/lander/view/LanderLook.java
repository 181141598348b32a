package tiltbox.app.games.lander.view;

import java.util.List;
import java.util.stream.Stream;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Painter;
import tiltbox.app.games.Game;
import tiltbox.app.games.lander.LanderGame;
import tiltbox.app.games.lander.LanderRules;
import tiltbox.app.look.Look;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.View;
import tiltbox.physics.lander.Level;

/** The lander, as the cabinet presents it. */
public final class LanderLook implements Look<LanderRules> {
    static final int ACCENT = 0xFFFF7F45;

    private final LanderGame game = new LanderGame();

    @Override
    public Game<LanderRules> game() {
        return game;
    }

    @Override
    public int accent() {
        return ACCENT;
    }

    /** Late in the glide, so that a short demo shows the flip, the burn and the landing. */
    @Override
    public double demoFromSeconds() {
        return 12;
    }

    @Override
    public void emblem(Canvas canvas) {
        Emblem.paint(canvas);
    }

    @Override
    public List<Painter> laterScenery() {
        return Stream.of(Level.values())
                .flatMap(level -> Stream.<Painter>of(
                        canvas -> Sky.draw(canvas, level, 0), canvas -> Clouds.drawEachKind(canvas, level)))
                .toList();
    }

    @Override
    public View view(LanderRules rules, Surroundings surroundings) {
        return new LanderView(rules, surroundings);
    }
}
