package tiltbox.ui.look;

import tiltbox.games.ScoreKind;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.TextLine;

/** The colours and furniture that make every screen one cabinet's. */
public final class Theme {
    /** Below this, the cabinet draws its credits over every screen. */
    public static final double FLOOR = 948;

    public static final int NIGHT = 0xFF070818;
    public static final int TEXT = 0xFFF4F6FF;
    public static final int QUIET = 0xFFA3ABD0;
    public static final int GOLD = 0xFFFFCE45;
    public static final int GOOD = 0xFF4DF0A0;
    public static final int BAD = 0xFFFF5468;
    public static final int CYAN = 0xFF3FE0FF;
    public static final int PINK = 0xFFFF4FB8;

    /** A halo that lifts text off any background. */
    public static final int SHADOW = 0xE0000010;

    static final int GLASS = 0xD80A0C22;
    private static final int PANEL = 0xFF0E0F2B;

    private static final int[] PLAYERS = {CYAN, PINK, GOOD, 0xFFFF9A4D};

    private Theme() {}

    /** The colour that a player, counted from 0, keeps from the card to the winner's screen. */
    public static int player(int player) {
        return PLAYERS[player % PLAYERS.length];
    }

    /** A dark plate with a lit edge, for instruments and words to stand on. Little that it hides is drawn. */
    public static void panel(Canvas canvas, double x, double y, double width, double height, int edge) {
        plate(canvas, x, y, width, height, PANEL, edge);
    }

    /** A panel through which the game can still be followed. */
    public static void glass(Canvas canvas, double x, double y, double width, double height, int edge) {
        plate(canvas, x, y, width, height, GLASS, edge);
    }

    private static void plate(Canvas canvas, double x, double y, double width, double height, int face, int edge) {
        double corner = Math.min(16, Math.min(width, height) / 2);
        canvas.shape().box(x, y, width, height, corner).fill(face).stroke(2.5, Colour.fade(edge, 0.75));
    }

    /** A wash of colour on a panel, which takes the place of the panel's own pixels. */
    public static void wash(Canvas canvas, double x, double y, double width, double height, int top, int bottom) {
        canvas.gradient(x, y, width, height, Colour.over(PANEL, top), Colour.over(PANEL, bottom));
    }

    /** A wash that is strongest down its middle, and nothing at either end. */
    public static void sheen(Canvas canvas, double x, double y, double width, double height, int colour) {
        int lit = Colour.over(PANEL, colour);
        canvas.gradient(x, y, width / 2, height, PANEL, lit, PANEL, lit);
        canvas.gradient(x + width / 2, y, width / 2, height, lit, PANEL, lit, PANEL);
    }

    /** Text that must be read, centred, as large as fits up to this size, and lifted off whatever is behind it. */
    public static void caption(
            Canvas canvas, CharSequence words, double x, double y, double size, double room, int colour) {
        canvas.text(words, x, y, canvas.fit(words, size, room), Align.CENTRE, colour, SHADOW);
    }

    /** Writes a score as players read it. The line must be empty, so the score is the first value of any message. */
    public static TextLine score(TextLine line, ScoreKind scoring, long score) {
        return switch (scoring) {
            case POINTS -> line.grouped(score);
            case MILLISECONDS -> line.decimal(score / 1000.0, 2);
            case CENTIMETRES -> line.decimal(score / 100.0, 2).into("board.metres");
        };
    }
}
