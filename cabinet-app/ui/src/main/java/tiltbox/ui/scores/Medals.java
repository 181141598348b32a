package tiltbox.ui.scores;

import tiltbox.core.scores.Placing;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.Theme;

/** How a place is shown. */
public final class Medals {
    private static final int[] METALS = {Theme.GOLD, 0xFFD9E2F5, 0xFFF0995A};
    private static final String[] ENDINGS = {"ST", "ND", "RD"};

    private Medals() {}

    static boolean won(int place) {
        return place <= METALS.length;
    }

    public static int colour(int place) {
        return won(place) ? METALS[place - 1] : Theme.TEXT;
    }

    public static TextLine ordinal(TextLine line, int place) {
        return line.add(place).add(won(place) ? ENDINGS[place - 1] : "TH");
    }

    /** Such as "3RD OF ALL TIME". */
    public static TextLine standing(TextLine line, Placing placing) {
        return ordinal(line, placing.place())
                .add(placing.entry().score().marked() ? " ASSISTED" : "")
                .add(placing.allTime() > 0 ? " OF ALL TIME" : " TODAY");
    }

    /** The blank disc of one of the first three places. */
    static void disc(Canvas canvas, int place, double x, double y, double radius) {
        int metal = colour(place);
        canvas.shape()
                .circle(x, y, radius)
                .fillLinear(
                        x - radius,
                        y - radius,
                        Colour.mix(metal, Colour.WHITE, 0.55),
                        x + radius,
                        y + radius,
                        Colour.lit(metal, 0.72));
    }
}
