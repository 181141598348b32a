package tiltbox.ui.screens;

import tiltbox.core.machine.PlayMode;
import tiltbox.core.machine.ReadOnlyCabinet;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Theme;

/** The instruction card of a game that has been paid for. */
final class InstructionCard {
    private InstructionCard() {}

    static void draw(Canvas canvas, ReadOnlyCabinet cabinet, PlayMode playing, GamePresenter<?> presenter) {
        HowToPlayPage.draw(canvas, presenter, cabinet.secondsInMode(), cabinet.micros() / 1e6);
        if (!cabinet.till().outOfOrder().isEmpty()) {
            CoinPrompt.draw(canvas, cabinet, 800);
            return;
        }
        double x = canvas.width() / 2;
        int accent = presenter.look().accent();
        CharSequence ready = playing.players() > 1
                ? canvas.line().add(playing.players()).into("card.players")
                : canvas.words("card.ready");
        canvas.text(ready, x, 795, 62, Align.CENTRE, Theme.TEXT, accent);
        double left = 1 - (double) playing.cardMillis() / PlayMode.CARD_MILLIS;
        canvas.shape().moveTo(x - 220, 848).lineTo(x + 220, 848).stroke(10, Colour.fade(accent, 0.25));
        canvas.shape().moveTo(x - 220 * left, 848).lineTo(x + 220 * left, 848).stroke(10, accent);
        boolean keys = cabinet.fitted().keyboard();
        String hintKey =
                playing.invitesStart() ? keys ? "card.join_key" : "card.join" : keys ? "card.skip_key" : "card.skip";
        canvas.text(canvas.words(hintKey), x, 898, 34, Align.CENTRE, Theme.QUIET, Theme.SHADOW);
    }
}
