package tiltbox.ui.games.nudge;

import tiltbox.games.Game;
import tiltbox.games.nudge.NudgeGame;
import tiltbox.games.nudge.NudgeRules;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.games.pinball.PinballView;
import tiltbox.ui.look.GameLook;
import tiltbox.ui.look.GameView;
import tiltbox.ui.look.ViewContext;

/** Nudge with its picture. */
public final class NudgeLook implements GameLook<NudgeRules> {
    static final int ACCENT = 0xFFDB6BFF;

    private final NudgeGame game = new NudgeGame();

    @Override
    public Game<NudgeRules> game() {
        return game;
    }

    @Override
    public int accent() {
        return ACCENT;
    }

    @Override
    public void emblem(Canvas canvas) {
        NudgeBadge.paint(canvas);
    }

    @Override
    public GameView view(NudgeRules rules, ViewContext surroundings) {
        return new PinballView(rules, NudgeArt.of(rules), surroundings);
    }
}
