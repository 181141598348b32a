package tiltbox.ui.games.pinball;

import tiltbox.games.pinball.PinballRules;
import tiltbox.games.pinball.PlayerTurns;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.Theme;

/** The words that both compositions use for what is going on. */
final class StatusText {
    private StatusText() {}

    static String prize(PinballRules<?> rules) {
        return switch (rules.phase()) {
            case SETTLING -> "HANDS OFF";
            case BONUS -> "BALL OVER";
            case PLAYING -> rules.live() ? rules.goal().prize() : "TILTED";
        };
    }

    static String how(PinballRules<?> rules) {
        return switch (rules.phase()) {
            case SETTLING -> "THE BOB IS SETTLING";
            case BONUS -> rules.tilt().tilted() ? "A TILT LOSES THE BONUS" : "COUNTING THE BONUS";
            case PLAYING -> {
                if (rules.live()) {
                    yield rules.goal().how();
                }
                yield rules.trough().waited() > 0 ? "PLUNGE THE DEAD BALL" : "THE FLIPPERS ARE DEAD";
            }
        };
    }

    /** A tilt is shown until its bonus is over, though the rules hold it until the next ball is served. */
    static boolean tilted(PinballRules<?> rules) {
        return rules.tilt().tilted() && rules.phase() != PinballRules.Phase.SETTLING;
    }

    static int colour(PinballRules<?> rules) {
        return tilted(rules) ? Theme.BAD : Theme.GOLD;
    }

    static TextLine ball(Canvas canvas, PlayerTurns<?> turns) {
        return canvas.line().add("BALL ").add(turns.ball()).add(" OF ").add(turns.balls());
    }
}
