package tiltbox.app.operator.league.view;

import java.util.List;
import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.look.Theme;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.league.LeagueCode;
import tiltbox.app.operator.view.Frame;
import tiltbox.app.operator.view.Hint;
import tiltbox.app.operator.view.HintView;
import tiltbox.app.operator.view.QrPicture;

/** Draws the code with its address under it. */
public final class LeagueCodeView {
    private static final List<Hint> HINTS = List.of(Hint.BACK);
    private static final double CAPTION = 130;

    private LeagueCodeView() {}

    public static void draw(Canvas canvas, Operator operator, LeagueCode page) {
        double middle = canvas.width() / 2;
        double side = Math.min(Frame.width(canvas), Frame.BOTTOM - Frame.TOP - CAPTION);
        QrPicture.draw(canvas, page.code(), middle - side / 2, Frame.TOP + 10, side);
        canvas.paragraph(
                page.code().text(),
                middle,
                Frame.TOP + side + 50,
                Frame.width(canvas),
                32,
                Align.CENTRE,
                Theme.TEXT,
                3);
        HintView.draw(canvas, operator, HINTS);
    }
}
