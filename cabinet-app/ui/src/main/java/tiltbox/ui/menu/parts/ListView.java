package tiltbox.ui.menu.parts;

import java.util.List;
import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuIcon;
import tiltbox.core.menu.MenuRow;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.Theme;

/** Draws a list, with the chosen row's explanation beside it or, on a tall screen, under it. */
public final class ListView {
    /** Room for a label over its value, where the two do not fit side by side. */
    private static final double ROW = 78;

    /** The rows of a short list spread to this, so that they fill more of a wide screen. */
    private static final double ROOMY_ROW = 112;

    private static final double PAD = 10;
    private static final ControlHint MOVE = new ControlHint(ControlHint.Control.UP_DOWN, "hint.move");
    private static final List<ControlHint> ACTIVE =
            List.of(MOVE, new ControlHint(ControlHint.Control.A, "hint.choose"), ControlHint.BACK);
    private static final List<ControlHint> INERT = List.of(MOVE, ControlHint.BACK);

    private ListView() {}

    /** The whole body of the page, and its hints. */
    public static void draw(Canvas canvas, ReadOnlyMenu menu, ListPage page) {
        double left = MenuFrame.left(canvas);
        double width = MenuFrame.width(canvas);
        double height = MenuFrame.BOTTOM - MenuFrame.TOP;
        if (canvas.portrait()) {
            double listHeight = Math.min(6, page.rows().size()) * ROW + 2 * PAD;
            rows(canvas, page, left, width, listHeight);
            help(canvas, page, left, MenuFrame.TOP + listHeight + 10, width, height - listHeight - 10);
        } else {
            double listWidth = width * 0.58;
            rows(canvas, page, left, listWidth, height);
            help(canvas, page, left + listWidth + 20, MenuFrame.TOP, width - listWidth - 20, height);
        }
        HintView.draw(canvas, menu, page.rows().get(page.chosen()).action() == null ? INERT : ACTIVE);
    }

    private static void rows(Canvas canvas, ListPage page, double x, double width, double height) {
        List<MenuRow> rows = page.rows();
        int shown = Math.min(rows.size(), (int) ((height - 2 * PAD) / ROW));
        int first = Math.clamp(page.chosen() - shown / 2, 0, rows.size() - shown);
        double pitch = Math.min(ROOMY_ROW, (height - 2 * PAD) / shown);
        double rowWidth = width - 2 * PAD - (shown < rows.size() ? 12 : 0);
        double top = MenuFrame.TOP + PAD;
        Theme.panel(canvas, x, MenuFrame.TOP, width, height, MenuFrame.EDGE);
        for (int i = 1; i < shown; i++) {
            FlatPaint.block(canvas, x + 2 * PAD, top + i * pitch - 1, rowWidth - 2 * PAD, 2.2, 0x7034407A);
        }
        if (shown < rows.size()) {
            double track = height - 4 * PAD;
            double thumb = Math.max(24, track * shown / rows.size());
            FlatPaint.block(canvas, x + width - 14, top + PAD, 4, track, MenuFrame.EDGE);
            canvas.shape()
                    .box(x + width - 16, top + PAD + (track - thumb) * first / (rows.size() - shown), 8, thumb, 4)
                    .fill(MenuFrame.ACCENT);
        }
        MenuFrame.highlight(canvas, x + PAD, top + (page.chosen() - first) * pitch, rowWidth, pitch, MenuFrame.ACCENT);
        double size = canvas.portrait() ? 30 : Math.floor(Easing.between(34, 42, (pitch - ROW) / (ROOMY_ROW - ROW)));
        for (int i = 0; i < shown; i++) {
            row(
                    canvas,
                    rows.get(first + i),
                    x + PAD,
                    top + (i + 0.5) * pitch,
                    rowWidth,
                    size,
                    first + i == page.chosen());
        }
    }

    private static void row(Canvas canvas, MenuRow row, double x, double y, double width, double size, boolean chosen) {
        double left = x + (canvas.portrait() ? 34 : 46);
        double right = x + width - (canvas.portrait() ? 30 : 40);
        mark(canvas, row.mark(), (x + left) / 2, y);
        if (row.action() != null) {
            MenuFrame.arrow(canvas, (right + x + width) / 2, y, 1, 0, 8, chosen ? Colour.WHITE : MenuFrame.EDGE);
        }
        String label = canvas.words(row.label());
        String value = canvas.words(row.value());
        double room = right - left;
        double fitted = size;
        while (fitted >= 30 && canvas.textWidth(label, fitted) + canvas.textWidth(value, fitted) > room - 24) {
            fitted -= 2;
        }
        double drop = fitted < 30 && !value.isEmpty() ? 16 : 0;
        fitted = Math.max(30, fitted);
        canvas.paragraph(label, left, y - drop, room, fitted, Align.LEFT, chosen ? Colour.WHITE : MenuFrame.INK, 1);
        canvas.paragraph(value, right, y + drop, room, fitted, Align.RIGHT, colour(row.mark()), 1);
    }

    private static int colour(MenuRow.Mark mark) {
        return switch (mark) {
            case NONE -> MenuFrame.ACCENT;
            case CHANGED -> Theme.GOLD;
            case GOOD -> Theme.GOOD;
            case BAD -> Theme.BAD;
        };
    }

    public static void mark(Canvas canvas, MenuRow.Mark mark, double x, double y) {
        switch (mark) {
            case NONE -> {}
            case CHANGED -> canvas.shape().circle(x, y, 6).fill(colour(mark));
            case GOOD ->
                canvas.shape()
                        .moveTo(x - 8, y)
                        .lineTo(x - 2, y + 7)
                        .lineTo(x + 8, y - 8)
                        .stroke(4, colour(mark));
            case BAD -> {
                canvas.shape().moveTo(x, y - 11).lineTo(x, y + 2).stroke(5, colour(mark));
                canvas.shape().circle(x, y + 11, 3).fill(colour(mark));
            }
        }
    }

    /** Beside the list it is headed by the row's label and value. The icon takes what room the words leave. */
    private static void help(Canvas canvas, ListPage page, double x, double y, double width, double height) {
        MenuRow row = page.rows().get(page.chosen());
        Theme.panel(canvas, x, y, width, height, MenuFrame.EDGE);
        double size = canvas.portrait() ? 30 : 34;
        double pad = canvas.portrait() ? 18 : 30;
        double left = x + pad;
        double room = width - 2 * pad;
        double at = y + pad + size / 2;
        if (!canvas.portrait()) {
            String label = canvas.words(row.label());
            double heading = Math.max(34, canvas.fit(label, 44, room));
            at += 10 + 1.2 * heading * canvas.paragraph(label, left, at + 8, room, heading, Align.LEFT, Theme.TEXT, 2);
            at += 46
                    * canvas.paragraph(
                            canvas.words(row.value()), left, at, room, 38, Align.LEFT, colour(row.mark()), 2);
            canvas.gradient(left, at - 8, 90, 4, colour(row.mark()), colour(row.mark()));
            at += 40;
        }
        int lines = (int) ((y + height - pad / 2 - at) / (1.2 * size) + 0.5);
        String help = canvas.words(row.help());
        String note = canvas.words(row.note());
        int kept = note.isEmpty() ? 0 : 1;
        int used = canvas.paragraph(help, left, at, room, size, Align.LEFT, MenuFrame.INK, lines - kept);
        at += 1.2 * size * used + (used > 0 && lines > used + 3 ? 14 : 0);
        at += 1.2 * size * canvas.paragraph(note, left, at, room, size, Align.LEFT, Theme.GOLD, lines - used);

        double side = Math.min(260, y + height - at - 30);
        if (side > 110 && page.icon() != MenuIcon.NONE) {
            double middle = canvas.portrait() ? (at - 15 + y + height) / 2 : y + height - 28 - side / 2;
            IconPicture.draw(canvas, page.icon(), x + width / 2, middle, side);
        }
    }
}
