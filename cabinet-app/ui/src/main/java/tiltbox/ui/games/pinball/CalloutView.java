package tiltbox.ui.games.pinball;

import static tiltbox.ui.display.Canvas.SMALL_TEXT;

import tiltbox.games.pinball.Callout;
import tiltbox.games.pinball.PinballRules;
import tiltbox.games.pinball.RecentEffects;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.Theme;

/** A callout. Its words take the goal's place on the backglass and its colour lights the rails, clear of the play. */
record CalloutView(PinballRules<?> rules, TablePalette palette) {

    /** Draws the words centred on (x, y), with a second line this far below. False if there is no news. */
    boolean draw(Canvas canvas, double x, double y, double below, double size, double width) {
        RecentEffects show = rules.show();
        Callout callout = show.callout();
        if (callout == null || !rules.live()) {
            return false;
        }
        boolean warning = callout.equals(Callout.WARNING);
        boolean second = warning || show.calloutPoints() > 0;
        String words = canvas.words(callout.key());
        double grown = canvas.fit(words, size, width) * (0.75 + 0.25 * Easing.pop(show.calloutAge() / 250.0));
        canvas.text(
                words,
                x,
                second ? y : y + below / 2,
                Math.max(SMALL_TEXT, grown),
                Align.CENTRE,
                colour(callout),
                Colour.fade(palette.hot(), 0.8));
        if (warning) {
            boolean last = rules.tilt().warnings() == rules.tilt().warningsAllowed();
            String cause = last ? "pinball.warning.last" : "pinball.warning.cause";
            ColumnText.wrapped(canvas, canvas.words(cause), x, y + below, SMALL_TEXT, width, Theme.TEXT);
        } else if (second) {
            var points = canvas.line().grouped(show.calloutPoints());
            ColumnText.fitted(canvas, points, x, y + below, Math.max(SMALL_TEXT, 0.65 * size), width, Theme.TEXT);
        }
        return true;
    }

    /** For a player whose eyes are on the ball. */
    void lightRails(Canvas canvas, TableCamera camera) {
        RecentEffects show = rules.show();
        Callout callout = show.callout();
        if (callout != null) {
            double light = 1 - (double) show.calloutAge() / Callout.SHOWN;
            camera.path(canvas, camera.rail, FixedPartsArt.TOP).stroke(9, Colour.fade(colour(callout), light));
        }
    }

    private static int colour(Callout callout) {
        return callout.equals(Callout.WARNING) ? Theme.BAD : Theme.GOLD;
    }
}
