package tiltbox.app.operator.home.view;

import java.util.List;
import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.look.Theme;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Qr;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.books.Receipt;
import tiltbox.app.operator.view.Dialogue;
import tiltbox.app.operator.view.Frame;
import tiltbox.app.operator.view.Hint;
import tiltbox.app.operator.view.HintView;
import tiltbox.app.operator.view.QrPicture;

/** Draws the QR code as large as it can be, with as many of its figures as there is room for. */
final class ReceiptView {
    private static final List<Hint> HINTS = List.of(new Hint(Hint.Control.A, "To USB stick"), Hint.BACK);

    private ReceiptView() {}

    static void draw(Canvas canvas, Operator operator, Receipt receipt) {
        Qr code = receipt.code();
        if (code == null) {
            Dialogue.words(canvas, "Waiting for the disk.", Frame.ACCENT, "…");
            return;
        }
        double left = Frame.left(canvas);
        double height = Frame.BOTTOM - Frame.TOP;
        if (canvas.portrait()) {
            double side = Math.min(Frame.width(canvas), 540);
            QrPicture.draw(canvas, code, (canvas.width() - side) / 2, Frame.TOP, side);
            figures(canvas, receipt.lines(), left, Frame.TOP + side + 12, height - side - 12);
        } else {
            QrPicture.draw(canvas, code, left, Frame.TOP, height);
            figures(canvas, receipt.lines(), left + height + 20, Frame.TOP, height);
        }
        HintView.draw(canvas, operator, HINTS);
    }

    private static void figures(Canvas canvas, List<Row> lines, double x, double y, double height) {
        double right = Frame.right(canvas);
        Theme.panel(canvas, x, y, right - x, height, Frame.EDGE);
        double at = y + 44;
        for (int i = 0; i < lines.size() && at < y + height - 24; i++) {
            Row line = lines.get(i);
            double size = i == 0 ? 56 : right - x > 600 ? 34 : 30;
            canvas.text(line.label(), x + 22, at, size, Align.LEFT, i == 0 ? Theme.TEXT : Frame.INK);
            canvas.text(line.value(), right - 22, at, size, Align.RIGHT, i == 0 ? Theme.GOLD : Frame.ACCENT);
            at += i == 0 ? 58 : canvas.portrait() ? 42 : 49;
        }
    }
}
