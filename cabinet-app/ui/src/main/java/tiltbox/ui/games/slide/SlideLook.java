package tiltbox.ui.games.slide;

import tiltbox.games.Game;
import tiltbox.games.slide.SlideGame;
import tiltbox.games.slide.SlideRules;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.look.GameLook;
import tiltbox.ui.look.GameView;
import tiltbox.ui.look.ViewContext;

/** No Stairs, with its colours. */
public final class SlideLook implements GameLook<SlideRules> {
    static final int ACCENT = 0xFFFFC933;

    private final SlideGame game = new SlideGame();

    @Override
    public Game<SlideRules> game() {
        return game;
    }

    @Override
    public int accent() {
        return ACCENT;
    }

    /** By now somebody is about to land, and another is on the way. */
    @Override
    public double demoFromSeconds() {
        return 3;
    }

    @Override
    public void emblem(Canvas canvas) {
        SlideBadge.paint(canvas);
    }

    @Override
    public GameView view(SlideRules rules, ViewContext surroundings) {
        return new SlideView(rules, surroundings);
    }
}
