package tiltbox.ui.menu.parts;

import java.util.List;
import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MessagePage;
import tiltbox.core.menu.YesNoPage;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Theme;

/** Draws a few words in the middle of the page, and under them a choice of no or yes. */
public final class DialogueView {
    private static final List<ControlHint> HINTS = List.of(
            new ControlHint(ControlHint.Control.LEFT_RIGHT, "hint.move"),
            new ControlHint(ControlHint.Control.A, "hint.choose"),
            ControlHint.BACK);

    private static final List<ControlHint> BACK = List.of(ControlHint.BACK);

    private static final double BUTTONS_TOP = 720;

    private DialogueView() {}

    public static void draw(Canvas canvas, ReadOnlyMenu menu, YesNoPage question) {
        words(canvas, canvas.words(question.words()), Theme.GOLD, "?", BUTTONS_TOP);
        double width = Math.min(300, MenuFrame.width(canvas) / 2 - 40);
        button(
                canvas,
                canvas.words("menu_screen.no"),
                canvas.width() / 2 - width - 14,
                width,
                !question.yes(),
                MenuFrame.ACCENT);
        button(canvas, canvas.words("menu_screen.yes"), canvas.width() / 2 + 14, width, question.yes(), Theme.GOLD);
        HintView.draw(canvas, menu, HINTS);
    }

    public static void draw(Canvas canvas, ReadOnlyMenu menu, MessagePage message) {
        MenuRow.Mark mark = message.mark();
        int colour = mark == MenuRow.Mark.GOOD ? Theme.GOOD : mark == MenuRow.Mark.BAD ? Theme.BAD : MenuFrame.ACCENT;
        boolean signed = words(canvas, canvas.words(message.words()), colour, "", MenuFrame.BOTTOM);
        if (signed && mark == MenuRow.Mark.NONE) {
            double turn = 5 * menu.secondsOnPage();
            canvas.shape().arc(canvas.width() / 2, 270, 38, turn, turn + 4).stroke(9, colour);
        } else if (signed) {
            canvas.push().translate(canvas.width() / 2, 270).scale(3.2, 3.2);
            ListView.mark(canvas, mark, 0, 0);
            canvas.pop();
        }
        HintView.draw(canvas, menu, BACK);
    }

    /** A panel with a sign in a ring, and words under it. It leaves the heights from 720 free. */
    public static void words(Canvas canvas, String words, int colour, String sign) {
        words(canvas, words, colour, sign, BUTTONS_TOP);
    }

    /** Words that are too many to stand under the sign take its place. Returns whether it is there. */
    private static boolean words(Canvas canvas, String words, int colour, String sign, double bottom) {
        double middle = canvas.width() / 2;
        double width = Math.min(1100, MenuFrame.width(canvas));
        Theme.panel(canvas, middle - width / 2, MenuFrame.TOP, width, MenuFrame.BOTTOM - MenuFrame.TOP, MenuFrame.EDGE);
        double size = canvas.portrait() ? 32 : 40;
        int most = canvas.portrait() ? 8 : 6;
        if (canvas.lines(words, width - 60, size) > most) {
            size = canvas.portrait() ? Canvas.SMALL_TEXT : 36;
            int room = (int) ((bottom - MenuFrame.TOP - 40) / (1.2 * size));
            canvas.paragraph(words, middle, MenuFrame.TOP + 44, width - 40, size, Align.CENTRE, Theme.TEXT, room);
            return false;
        }
        canvas.glow(middle, 270, 170, Colour.fade(colour, 0.3));
        canvas.shape().circle(middle, 270, 66).stroke(7, colour);
        canvas.sign(sign, middle, 270, canvas.fit(sign, 92, 92), Align.CENTRE, colour);
        canvas.paragraph(words, middle, 410, width - 60, size, Align.CENTRE, Theme.TEXT, most);
        return true;
    }

    private static void button(Canvas canvas, String words, double x, double width, boolean chosen, int colour) {
        if (chosen) {
            MenuFrame.highlight(canvas, x, 730, width, 96, colour);
            MenuFrame.arrow(canvas, x + 34, 778, 1, 0, 12, Colour.WHITE);
        } else {
            canvas.shape().box(x, 730, width, 96, 12).stroke(2.5, MenuFrame.EDGE);
        }
        canvas.text(words, x + width / 2, 778, 46, Align.CENTRE, chosen ? Colour.WHITE : Theme.QUIET);
    }
}
