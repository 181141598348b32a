package tiltbox.ui.menu;

import java.util.List;
import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.QrCode;
import tiltbox.core.menu.books.ReceiptPage;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.look.Theme;
import tiltbox.ui.menu.parts.ControlHint;
import tiltbox.ui.menu.parts.DialogueView;
import tiltbox.ui.menu.parts.HintView;
import tiltbox.ui.menu.parts.MenuFrame;
import tiltbox.ui.menu.parts.QrPicture;

/** Draws the QR code as large as it can be, with as many of its figures as there is room for. */
final class ReceiptView {
    private static final List<ControlHint> HINTS =
            List.of(new ControlHint(ControlHint.Control.A, "hint.to_usb"), ControlHint.BACK);

    private ReceiptView() {}

    static void draw(Canvas canvas, ReadOnlyMenu menu, ReceiptPage receipt) {
        QrCode code = receipt.code();
        if (code == null) {
            DialogueView.words(canvas, canvas.words("menu.storing"), MenuFrame.ACCENT, "…");
            return;
        }
        double left = MenuFrame.left(canvas);
        double height = MenuFrame.BOTTOM - MenuFrame.TOP;
        if (canvas.portrait()) {
            double side = Math.min(MenuFrame.width(canvas), 540);
            QrPicture.draw(canvas, code, (canvas.width() - side) / 2, MenuFrame.TOP, side);
            figures(canvas, receipt.lines(), left, MenuFrame.TOP + side + 12, height - side - 12);
        } else {
            QrPicture.draw(canvas, code, left, MenuFrame.TOP, height);
            figures(canvas, receipt.lines(), left + height + 20, MenuFrame.TOP, height);
        }
        HintView.draw(canvas, menu, HINTS);
    }

    private static void figures(Canvas canvas, List<MenuRow> lines, double x, double y, double height) {
        double right = MenuFrame.right(canvas);
        Theme.panel(canvas, x, y, right - x, height, MenuFrame.EDGE);
        double at = y + 44;
        for (int i = 0; i < lines.size() && at < y + height - 24; i++) {
            MenuRow line = lines.get(i);
            double size = i == 0 ? 56 : right - x > 600 ? 34 : 30;
            canvas.text(canvas.words(line.label()), x + 22, at, size, Align.LEFT, i == 0 ? Theme.TEXT : MenuFrame.INK);
            canvas.text(
                    canvas.words(line.value()),
                    right - 22,
                    at,
                    size,
                    Align.RIGHT,
                    i == 0 ? Theme.GOLD : MenuFrame.ACCENT);
            at += i == 0 ? 58 : canvas.portrait() ? 42 : 49;
        }
    }
}
