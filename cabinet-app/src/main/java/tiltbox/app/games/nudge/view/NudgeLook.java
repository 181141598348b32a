package tiltbox.app.games.nudge.view;

import tiltbox.app.display.Canvas;
import tiltbox.app.games.Game;
import tiltbox.app.games.nudge.NudgeGame;
import tiltbox.app.games.nudge.NudgeRules;
import tiltbox.app.games.pinball.view.PinballView;
import tiltbox.app.look.Look;
import tiltbox.app.look.Surroundings;
import tiltbox.app.look.View;

/** Nudge with its picture. */
public final class NudgeLook implements Look<NudgeRules> {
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
        Emblem.paint(canvas);
    }

    @Override
    public View view(NudgeRules rules, Surroundings surroundings) {
        return new PinballView(rules, NudgeArt.of(rules), surroundings);
    }
}
