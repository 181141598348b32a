package tiltbox.server;

import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.owasp.encoder.Encode;
import tiltbox.core.league.LeagueBoard;
import tiltbox.core.scores.HighScore;
import tiltbox.core.scores.ScoreBoard;
import tiltbox.games.GameProfile;
import tiltbox.games.ScoreKind;

/** The boards as HTML, with no script. Its links are relative, so a proxy may serve it under any path. */
final class BoardsHtml {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);
    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMMM uuuu", Locale.ENGLISH);

    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="theme-color" content="#070818">
            <title>%1$s</title>
            <link rel="icon" href="icon.svg">
            <link rel="stylesheet" href="style.css">
            <header>
            <h1>%1$s</h1>
            """;

    private static final String ROW = """
            <tr class="%s"><td class="place"><b>%s</b><td class="who"><b>%s</b><bdi>%s</bdi>\
            <td class="score"><b>%s<i>%s</i></b><time>%s</time>
            """;

    private final BiFunction<ScoreKind, Long, String> figures;
    private final StringBuilder html = new StringBuilder();

    BoardsHtml(BiFunction<ScoreKind, Long, String> figures) {
        this.figures = figures;
    }

    /** The month is null for all time. */
    String write(String league, @Nullable YearMonth month, List<LeagueBoard> boards) {
        add(HEAD, league);
        add("<nav class=\"span\" aria-label=\"Period\"><a href=\"./\" aria-current=\"%s\">All time</a>", month == null);
        add(
                "<a href=\"?month=this\" aria-current=\"%s\">%s</a></nav>\n</header>\n",
                month != null, month == null ? "This month" : MONTH.format(month));
        add("<nav class=\"games\" aria-label=\"Games\">");
        for (LeagueBoard board : boards) {
            add("<a href=\"#%s\">%s</a>", board.game().id(), board.game().title());
        }
        add("</nav>\n<main>\n");
        boards.forEach(this::board);
        add("</main>\n<footer>Each score was proved by playing its game again.<br>");
        add("* assisted, and ranked apart </footer>\n</html>\n");
        return html.toString();
    }

    private void board(LeagueBoard shared) {
        GameProfile game = shared.game();
        add("<section id=\"%s\">\n<h2>%s</h2>\n", game.id(), game.title());
        List<ScoreBoard.Row> rows = shared.board().rows();
        if (rows.isEmpty()) {
            add("<p>No scores yet. First place is open.</p>\n");
        } else {
            add("<table>\n<thead><tr><th>Place<th>Player and cabinet<th>Score and date</thead>\n");
            for (int i = 0; i < rows.size(); i++) {
                row(game, rows.get(i), shared.cabinets().get(i));
            }
            add("</table>\n");
        }
        add("</section>\n");
    }

    private void row(GameProfile game, ScoreBoard.Row row, String cabinet) {
        HighScore entry = row.entry();
        add(
                ROW,
                row.marked() ? "marked" : "place-" + row.place(),
                row.marked() ? "*" : row.place(),
                entry.initials().isEmpty() ? "- - -" : entry.initials(),
                cabinet,
                figures.apply(game.scoring(), entry.score().value()),
                row.marked() ? "*" : "",
                DAY.format(LocalDateTime.parse(entry.at())));
    }

    /** The only way into the page, so that every value is escaped. */
    @SuppressWarnings("AnnotateFormatMethod") // the annotation is in a library that the product does not carry
    private void add(String markup, Object... values) {
        html.append(markup.formatted(Arrays.stream(values)
                .map(value -> Encode.forHtml(value.toString()))
                .toArray()));
    }
}
