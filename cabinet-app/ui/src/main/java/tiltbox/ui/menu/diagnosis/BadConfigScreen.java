package tiltbox.ui.menu.diagnosis;

import static tiltbox.ui.display.Canvas.SMALL_TEXT;

import java.util.List;
import java.util.regex.Pattern;
import tiltbox.hal.text.Text;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Painter;
import tiltbox.ui.look.Theme;

/** The whole screen of a cabinet whose configuration cannot be used. No button is trusted, so its pages turn by themselves. */
public final class BadConfigScreen implements Painter {
    private static final int PER_PAGE = 3;
    private static final long PAGE_MICROS = 12_000_000;
    private static final double TOP = 290;
    private static final double PITCH = 205;

    private Text advice = Text.NONE;
    private List<Text> mistakes = List.of();
    private long micros;

    /** Takes a complaint that has a line for each mistake, each beginning with the file's name. */
    public void list(String file, String complaint) {
        advice = Text.of("bad_config.advice", file);
        mistakes = complaint
                .lines()
                .map(line -> line.replaceFirst("^" + Pattern.quote(file) + ":", ""))
                .map(line ->
                        line.matches("[0-9].*") ? Text.of("bad_config.line", line.strip()) : Text.plain(line.strip()))
                .toList();
    }

    public void at(long time) {
        micros = time;
    }

    @Override
    public void paint(Canvas canvas) {
        canvas.letterbox();
        double left = canvas.portrait() ? 24 : 80;
        double width = canvas.width() - 2 * left;
        double middle = canvas.width() / 2;
        double size = canvas.portrait() ? SMALL_TEXT : 36;
        int pages = Math.max(1, Math.ceilDiv(mistakes.size(), PER_PAGE));
        int page = (int) (micros / PAGE_MICROS % pages);
        canvas.gradient(0, 0, canvas.width(), Canvas.HEIGHT, 0xFF2A0C22, Theme.NIGHT);
        String heading = canvas.words("bad_config.heading");
        canvas.text(heading, middle, 95, canvas.fit(heading, 84, width), Align.CENTRE, Theme.BAD);
        canvas.paragraph(
                canvas.words(advice), middle, 175, width, size, Align.CENTRE, Theme.QUIET, canvas.portrait() ? 3 : 2);
        for (int row = 0; row < PER_PAGE && page * PER_PAGE + row < mistakes.size(); row++) {
            double y = TOP + row * PITCH;
            Theme.panel(canvas, left, y, width, PITCH - 10, Theme.BAD);
            canvas.paragraph(
                    canvas.words(mistakes.get(page * PER_PAGE + row)),
                    left + 18,
                    y + 0.85 * size,
                    width - 36,
                    size,
                    Align.LEFT,
                    Theme.TEXT,
                    canvas.portrait() ? 5 : 4);
        }
        if (pages > 1) {
            canvas.text(
                    canvas.line().add(page + 1).next().add(pages).into("bad_config.page"),
                    middle,
                    935,
                    size,
                    Align.CENTRE,
                    Theme.QUIET);
        }
    }
}
