package tiltbox.ui.screens;

import tiltbox.core.machine.AttractAdjustments;
import tiltbox.core.machine.ReadOnlyCabinet;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Backdrop;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.Theme;

/** The operator's own words, as large as they will go, on a sign edged with bulbs. */
final class OperatorMessagePage {
    private static final double TOP = 80;
    private static final double HEIGHT = 580;
    private static final double BORDER = 62;
    private static final double BULB_PITCH = 56;

    private String message = "";
    private double room;
    private double size;
    private int lines;

    void draw(Canvas canvas, ReadOnlyCabinet cabinet, double seconds) {
        Backdrop.draw(canvas, Theme.GOLD, cabinet.micros() / 1e6);
        double wide = Math.min(1400, canvas.width() - 28);
        double left = (canvas.width() - wide) / 2;
        Theme.panel(canvas, left, TOP, wide, HEIGHT, Theme.GOLD);
        bulbs(canvas, left + 26, TOP + 26, wide - 52, HEIGHT - 52, cabinet.calm() ? 0 : seconds);
        fit(canvas, cabinet.adjustments().get(AttractAdjustments.MESSAGE), wide - 2 * BORDER);
        double arrived = Easing.out(0.2 + 2.5 * seconds);
        double y = TOP + HEIGHT / 2 - 0.6 * size * (lines - 1) + 24 * (1 - arrived);
        canvas.paragraph(
                message, canvas.width() / 2, y, room, size, Align.CENTRE, Colour.fade(Theme.TEXT, arrived), lines);
        CoinPrompt.draw(canvas, cabinet, 800);
    }

    /** Finds the largest type in which the lines fit, and if it can be done, with no word broken. */
    private void fit(Canvas canvas, String words, double width) {
        if (words.equals(message) && width == room) {
            return;
        }
        message = words;
        room = width;
        size = 150;
        for (String word : words.split(" ", -1)) {
            size = Math.max(40, canvas.fit(word, size, width - 4));
        }
        while (1.2 * size * canvas.lines(words, width, size) > HEIGHT - 2 * BORDER) {
            size -= 2;
        }
        lines = canvas.lines(words, width, size);
    }

    /** A slow wave of light runs round them, once a second past each. */
    private static void bulbs(Canvas canvas, double x, double y, double wide, double high, double seconds) {
        int across = (int) (wide / BULB_PITCH);
        int down = (int) (high / BULB_PITCH);
        for (int i = 0; i < 2 * (across + down); i++) {
            int along = i % (across + down);
            double dx = wide * Math.min(along, across) / across;
            double dy = high * Math.max(0, along - across) / down;
            double bulbX = x + (i == along ? dx : wide - dx);
            double bulbY = y + (i == along ? dy : high - dy);
            double lit = Easing.pulse(seconds - i / 4.0, 1);
            canvas.glow(bulbX, bulbY, 32, Colour.fade(0xFFFF9A30, 0.25 + 0.6 * lit));
            canvas.glow(bulbX, bulbY, 13, Colour.fade(Colour.WHITE, 0.45 + 0.55 * lit));
        }
    }
}
