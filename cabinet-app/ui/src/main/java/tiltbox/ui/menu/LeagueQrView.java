package tiltbox.ui.menu;

import java.util.List;
import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.menu.league.LeagueQrPage;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.look.Theme;
import tiltbox.ui.menu.parts.ControlHint;
import tiltbox.ui.menu.parts.HintView;
import tiltbox.ui.menu.parts.MenuFrame;
import tiltbox.ui.menu.parts.QrPicture;

/** Draws the code with its address under it. */
public final class LeagueQrView {
    private static final List<ControlHint> HINTS = List.of(ControlHint.BACK);
    private static final double CAPTION = 130;

    private LeagueQrView() {}

    public static void draw(Canvas canvas, ReadOnlyMenu menu, LeagueQrPage page) {
        double middle = canvas.width() / 2;
        double side = Math.min(MenuFrame.width(canvas), MenuFrame.BOTTOM - MenuFrame.TOP - CAPTION);
        QrPicture.draw(canvas, page.code(), middle - side / 2, MenuFrame.TOP + 10, side);
        canvas.paragraph(
                page.code().text(),
                middle,
                MenuFrame.TOP + side + 50,
                MenuFrame.width(canvas),
                32,
                Align.CENTRE,
                Theme.TEXT,
                3);
        HintView.draw(canvas, menu, HINTS);
    }
}
