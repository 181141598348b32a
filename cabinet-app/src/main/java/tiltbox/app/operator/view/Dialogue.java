package tiltbox.app.operator.view;

import java.util.List;
import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.look.Theme;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Bulletin;
import tiltbox.app.operator.Question;
import tiltbox.app.operator.Row;

/** Draws a few words in the middle of the page, and under them a choice of no or yes. */
public final class Dialogue {
    private static final List<Hint> HINTS =
            List.of(new Hint(Hint.Control.LEFT_RIGHT, "Move"), new Hint(Hint.Control.A, "Choose"), Hint.BACK);

    private static final List<Hint> BACK = List.of(Hint.BACK);

    private Dialogue() {}

    public static void draw(Canvas canvas, Operator operator, Question question) {
        words(canvas, question.words(), Theme.GOLD, "?");
        double width = Math.min(300, Frame.width(canvas) / 2 - 40);
        button(canvas, "No", canvas.width() / 2 - width - 14, width, !question.yes(), Frame.ACCENT);
        button(canvas, "Yes", canvas.width() / 2 + 14, width, question.yes(), Theme.GOLD);
        HintView.draw(canvas, operator, HINTS);
    }

    public static void draw(Canvas canvas, Operator operator, Bulletin bulletin) {
        Row.Mark mark = bulletin.mark();
        int colour = mark == Row.Mark.GOOD ? Theme.GOOD : mark == Row.Mark.BAD ? Theme.BAD : Frame.ACCENT;
        words(canvas, bulletin.words(), colour, "");
        if (mark == Row.Mark.NONE) {
            double turn = 5 * operator.secondsOnPage();
            canvas.shape().arc(canvas.width() / 2, 270, 38, turn, turn + 4).stroke(9, colour);
        } else {
            canvas.push().translate(canvas.width() / 2, 270).scale(3.2, 3.2);
            ListView.mark(canvas, mark, 0, 0);
            canvas.pop();
        }
        HintView.draw(canvas, operator, BACK);
    }

    /** A panel with a sign in a ring, and words under it. It leaves the heights from 720 free. */
    public static void words(Canvas canvas, String words, int colour, String sign) {
        double middle = canvas.width() / 2;
        double width = Math.min(1100, Frame.width(canvas));
        Theme.panel(canvas, middle - width / 2, Frame.TOP, width, Frame.BOTTOM - Frame.TOP, Frame.EDGE);
        canvas.glow(middle, 270, 170, Colour.fade(colour, 0.3));
        canvas.shape().circle(middle, 270, 66).stroke(7, colour);
        canvas.sign(sign, middle, 270, canvas.fit(sign, 92, 92), Align.CENTRE, colour);
        canvas.paragraph(
                words,
                middle,
                410,
                width - 60,
                canvas.portrait() ? 32 : 40,
                Align.CENTRE,
                Theme.TEXT,
                canvas.portrait() ? 8 : 6);
    }

    private static void button(Canvas canvas, String words, double x, double width, boolean chosen, int colour) {
        if (chosen) {
            Frame.highlight(canvas, x, 730, width, 96, colour);
            Frame.arrow(canvas, x + 34, 778, 1, 0, 12, Colour.WHITE);
        } else {
            canvas.shape().box(x, 730, width, 96, 12).stroke(2.5, Frame.EDGE);
        }
        canvas.text(words, x + width / 2, 778, 46, Align.CENTRE, chosen ? Colour.WHITE : Theme.QUIET);
    }
}
