package tiltbox.ui.games.sprint;

import tiltbox.games.sprint.SprintGame;
import tiltbox.games.sprint.SprintRules;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.look.GameLook;
import tiltbox.ui.look.GameView;
import tiltbox.ui.look.ViewContext;

/** Sprint, with its stadium. */
public final class SprintLook implements GameLook<SprintRules> {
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
        SprintBadge.paint(canvas);
    }

    @Override
    public GameView view(SprintRules rules, ViewContext surroundings) {
        return new SprintView(rules, new LaneLineup(game, rules, surroundings.champion()), surroundings);
    }
}
