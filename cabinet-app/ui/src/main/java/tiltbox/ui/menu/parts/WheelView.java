package tiltbox.ui.menu.parts;

import java.util.List;
import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.WheelsPage;
import tiltbox.hal.text.Text;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Theme;

/** Draws a row of wheels, with the value that they make under them and its explanation under that. */
public final class WheelView {
    private static final double MIDDLE = 295;
    private static final double HEIGHT = 150;
    private static final double GAP = 10;

    private static final List<ControlHint> HINTS = List.of(
            new ControlHint(ControlHint.Control.LEFT_RIGHT, "hint.move"),
            new ControlHint(ControlHint.Control.UP_DOWN, "hint.change"),
            new ControlHint(ControlHint.Control.A, "hint.ok"),
            new ControlHint(ControlHint.Control.B, "hint.cancel"));

    private WheelView() {}

    public static void draw(Canvas canvas, ReadOnlyMenu menu, WheelsPage page) {
        double middle = canvas.width() / 2;
        double width = Math.min(1260, MenuFrame.width(canvas));
        Theme.panel(canvas, middle - width / 2, MenuFrame.TOP, width, MenuFrame.BOTTOM - MenuFrame.TOP, MenuFrame.EDGE);
        wheels(canvas, page, width - 70);

        MenuRow reading = page.reading();
        double room = width - 50;
        int colour = reading.mark() == MenuRow.Mark.BAD ? Theme.BAD : MenuFrame.ACCENT;
        String value = canvas.words(reading.value());
        double size = Math.max(30, canvas.fit(value, 68, room));
        int lines = canvas.paragraph(value, middle, size > 30 ? 492 : 460, room, size, Align.CENTRE, colour, 4);
        double text = canvas.portrait() ? 30 : 36;
        double at = lines > 3 ? 620 : 585;
        String help = canvas.words(reading.help());
        String note = canvas.words(reading.note());
        at += 1.2 * text * canvas.paragraph(help, middle, at, room, text, Align.CENTRE, MenuFrame.INK, 4);
        canvas.paragraph(note, middle, Math.min(at + 14, 770), room, text, Align.CENTRE, Theme.GOLD, 1);
        HintView.hint(canvas, menu, ControlHint.Control.START, canvas.words(page.startKey()), middle, 828);
        HintView.draw(canvas, menu, HINTS);
    }

    private static void wheels(Canvas canvas, WheelsPage page, double room) {
        List<Text> faces = page.faces();
        boolean letters = faces.size() > 8;
        int shown = letters ? Math.min(faces.size(), (int) (room / 70)) : faces.size();
        int first = Math.clamp(page.cursor() - shown / 2, 0, faces.size() - shown);
        double units = 0;
        for (int i = first; i < first + shown; i++) {
            units += units(canvas, faces, i);
        }
        double unit = Math.min(116, (room - GAP * (shown - 1)) / units);
        double left = canvas.width() / 2 - (units * unit + GAP * (shown - 1)) / 2;
        double x = left;
        for (int i = first; i < first + shown; i++) {
            double width = unit * units(canvas, faces, i);
            wheel(canvas, canvas.words(faces.get(i)), x, width, 0.92 * unit, i == page.cursor());
            x += width + GAP;
        }
        if (first > 0) {
            MenuFrame.arrow(canvas, left - 16, MIDDLE, -1, 0, 10, Theme.QUIET);
        }
        if (first + shown < faces.size()) {
            MenuFrame.arrow(canvas, x + 6, MIDDLE, 1, 0, 10, Theme.QUIET);
        }
    }

    /** A wheel's width, which for a date's wheels does not change as they turn. */
    private static double units(Canvas canvas, List<Text> faces, int wheel) {
        int longest = 0;
        for (int i = 0; i < faces.size(); i++) {
            longest = Math.max(longest, canvas.words(faces.get(i)).length());
        }
        return longest == 1
                ? 1
                : 0.4 + 0.56 * Math.max(2, canvas.words(faces.get(wheel)).length());
    }

    private static void wheel(Canvas canvas, String face, double x, double width, double size, boolean chosen) {
        double top = MIDDLE - HEIGHT / 2;
        double centre = x + width / 2;
        // A drum is dark where it turns away, above and below.
        int lit = chosen ? 0xFF1C6A96 : 0xFF2A3268;
        canvas.gradient(x + 2, top + 2, width - 4, HEIGHT / 2 - 2, 0xFF0A0D26, lit);
        canvas.gradient(x + 2, MIDDLE, width - 4, HEIGHT / 2 - 2, lit, 0xFF0A0D26);
        canvas.shape()
                .box(x, top, width, HEIGHT, 9)
                .stroke(chosen ? 4 : 2.5, chosen ? MenuFrame.ACCENT : MenuFrame.EDGE);
        canvas.text(face, centre, MIDDLE, Math.max(30, size), Align.CENTRE, chosen ? Colour.WHITE : MenuFrame.INK);
        if (chosen) {
            MenuFrame.arrow(canvas, centre, top - 30, 0, -1, 19, MenuFrame.ACCENT);
            MenuFrame.arrow(canvas, centre, top + HEIGHT + 30, 0, 1, 19, MenuFrame.ACCENT);
        }
    }
}
