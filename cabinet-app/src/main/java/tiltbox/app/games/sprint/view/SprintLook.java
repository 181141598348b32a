package tiltbox.app.games.sprint.view;

import java.util.List;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Painter;
import tiltbox.app.games.sprint.SprintGame;
import tiltbox.app.games.sprint.SprintRules;
import tiltbox.app.look.Look;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.View;

/** Sprint, with its stadium. */
public final class SprintLook implements Look<SprintRules> {
    static final int ACCENT = 0xFF3FC4FF;

    private final SprintGame game = new SprintGame();

    @Override
    public SprintGame game() {
        return game;
    }

    @Override
    public int accent() {
        return ACCENT;
    }

    @Override
    public void emblem(Canvas canvas) {
        Emblem.paint(canvas);
    }

    @Override
    public List<Painter> laterScenery() {
        return List.of(Stand::drawEachBlock);
    }

    @Override
    public View view(SprintRules rules, Surroundings surroundings) {
        return new SprintView(rules, new Field(game, rules, surroundings.champion()), surroundings);
    }
}
