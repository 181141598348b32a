package tiltbox.app.operator.view;

import java.util.List;
import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.look.Theme;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Wheels;

/** Draws a row of wheels, with the value that they make under them and its explanation under that. */
public final class WheelView {
    private static final double MIDDLE = 295;
    private static final double HEIGHT = 150;
    private static final double GAP = 10;

    private static final List<Hint> HINTS = List.of(
            new Hint(Hint.Control.LEFT_RIGHT, "Move"),
            new Hint(Hint.Control.UP_DOWN, "Change"),
            new Hint(Hint.Control.A, "OK"),
            new Hint(Hint.Control.B, "Cancel"));

    private WheelView() {}

    public static void draw(Canvas canvas, Operator operator, Wheels page) {
        double middle = canvas.width() / 2;
        double width = Math.min(1260, Frame.width(canvas));
        Theme.panel(canvas, middle - width / 2, Frame.TOP, width, Frame.BOTTOM - Frame.TOP, Frame.EDGE);
        wheels(canvas, page, width - 70);

        Row reading = page.reading();
        double room = width - 50;
        int colour = reading.mark() == Row.Mark.BAD ? Theme.BAD : Frame.ACCENT;
        double size = Math.max(30, canvas.fit(reading.value(), 68, room));
        int lines =
                canvas.paragraph(reading.value(), middle, size > 30 ? 492 : 460, room, size, Align.CENTRE, colour, 4);
        double text = canvas.portrait() ? 30 : 36;
        double at = lines > 3 ? 620 : 585;
        at += 1.2 * text * canvas.paragraph(reading.help(), middle, at, room, text, Align.CENTRE, Frame.INK, 4);
        canvas.paragraph(reading.note(), middle, Math.min(at + 14, 770), room, text, Align.CENTRE, Theme.GOLD, 1);
        HintView.hint(canvas, operator, Hint.Control.START, page.startWords(), middle, 828);
        HintView.draw(canvas, operator, HINTS);
    }

    private static void wheels(Canvas canvas, Wheels page, double room) {
        List<String> faces = page.faces();
        boolean letters = faces.size() > 8;
        int shown = letters ? Math.min(faces.size(), (int) (room / 70)) : faces.size();
        int first = Math.clamp(page.cursor() - shown / 2, 0, faces.size() - shown);
        double units = 0;
        for (int i = first; i < first + shown; i++) {
            units += units(faces, i);
        }
        double unit = Math.min(116, (room - GAP * (shown - 1)) / units);
        double left = canvas.width() / 2 - (units * unit + GAP * (shown - 1)) / 2;
        double x = left;
        for (int i = first; i < first + shown; i++) {
            double width = unit * units(faces, i);
            wheel(canvas, faces.get(i), x, width, 0.92 * unit, i == page.cursor());
            x += width + GAP;
        }
        if (first > 0) {
            Frame.arrow(canvas, left - 16, MIDDLE, -1, 0, 10, Theme.QUIET);
        }
        if (first + shown < faces.size()) {
            Frame.arrow(canvas, x + 6, MIDDLE, 1, 0, 10, Theme.QUIET);
        }
    }

    /** A wheel's width, which for a date's wheels does not change as they turn. */
    private static double units(List<String> faces, int wheel) {
        int longest = 0;
        for (int i = 0; i < faces.size(); i++) {
            longest = Math.max(longest, faces.get(i).length());
        }
        return longest == 1 ? 1 : 0.4 + 0.56 * Math.max(2, faces.get(wheel).length());
    }

    private static void wheel(Canvas canvas, String face, double x, double width, double size, boolean chosen) {
        double top = MIDDLE - HEIGHT / 2;
        double centre = x + width / 2;
        // A drum is dark where it turns away, above and below.
        int lit = chosen ? 0xFF1C6A96 : 0xFF2A3268;
        canvas.gradient(x + 2, top + 2, width - 4, HEIGHT / 2 - 2, 0xFF0A0D26, lit);
        canvas.gradient(x + 2, MIDDLE, width - 4, HEIGHT / 2 - 2, lit, 0xFF0A0D26);
        canvas.shape().box(x, top, width, HEIGHT, 9).stroke(chosen ? 4 : 2.5, chosen ? Frame.ACCENT : Frame.EDGE);
        canvas.text(face, centre, MIDDLE, Math.max(30, size), Align.CENTRE, chosen ? Colour.WHITE : Frame.INK);
        if (chosen) {
            Frame.arrow(canvas, centre, top - 30, 0, -1, 19, Frame.ACCENT);
            Frame.arrow(canvas, centre, top + HEIGHT + 30, 0, 1, 19, Frame.ACCENT);
        }
    }
}
