package tiltbox.app.operator.books;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tiltbox.app.games.Game;
import tiltbox.app.machine.Operator;
import tiltbox.app.money.Audit;
import tiltbox.app.money.AuditSheet;
import tiltbox.app.money.Audits;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;

/** The audits as the menu lists them: all of them, and the main ones for a receipt. */
record AuditRows(Operator operator, AuditSheet sheet) {
    List<Row> all() {
        Audits audits = sheet.audits();
        List<Row> rows = new ArrayList<>();
        for (Audit audit : Audit.values()) {
            Row row = row(audit.label(), audit, audits.period(audit), audits.lifetime(audit));
            List<Audits.Line> parts = audits.of(audit)
                    .filter(line -> !AuditSheet.name(line).isEmpty())
                    .toList();
            List<Audits.Line> ordered = audit == Audit.CASH_BY_DAY ? parts.reversed() : parts;
            Supplier<List<Row>> lines = () -> ordered.stream()
                    .map(line -> row(name(line), audit, line.period(), line.lifetime()))
                    .toList();
            rows.add(parts.isEmpty() ? row : row.opens(operator, _ -> ListPage.of(operator, audit.label(), lines)));
        }
        return rows;
    }

    private String name(Audits.Line line) {
        String name = AuditSheet.name(line);
        return line.subject().isEmpty() || !name.startsWith(line.subject())
                ? name
                : Words.game(operator, line.subject())
                        + name.substring(line.subject().length());
    }

    private Row row(String label, Audit audit, long period, long lifetime) {
        String since = sheet.amount(audit, period);
        String ever = sheet.amount(audit, lifetime);
        return Row.of(label, audit.help()).value(since + " / " + ever).note("Since collection / lifetime");
    }

    /** The main figures, a line each, short enough for a QR code that a phone reads from a small monitor. */
    List<Row> summary() {
        Audits audits = sheet.audits();
        List<Row> lines = new ArrayList<>();
        lines.add(Row.of("Cash", "").value(money(audits.period(Audit.CASH))));
        lines.add(Row.of("Test coins", "").value(money(audits.period(Audit.TEST_CASH))));
        if (audits.period(Audit.UNCERTAIN_CASH) != 0) {
            lines.add(Row.of("Uncertain", "").value(money(audits.period(Audit.UNCERTAIN_CASH))));
        }
        lines.add(Row.of("Since", "").value(audits.collected().isEmpty() ? "new" : Words.moment(audits.collected())));
        lines.add(Row.of("Lifetime", "").value(money(audits.lifetime(Audit.CASH))));
        lines.add(Row.of("Plays", "").value("" + audits.period(Audit.PLAYS)));
        lines.add(Row.of("Service credits", "").value("" + audits.period(Audit.SERVICE_CREDITS)));
        lines.add(Row.of("Refunds", "").value("" + audits.period(Audit.REFUNDS)));
        lines.add(Row.of("Faults", "")
                .value("" + operator.cabinet().faults().active().size()));
        audits.of(Audit.CASH)
                .forEach(slot ->
                        lines.add(Row.of(Words.plain(slot.subject()), "").value(money(slot.period()))));
        for (Game<?> game : operator.allGames()) {
            String id = game.profile().id();
            lines.add(Row.of(Words.game(game) + " plays", "")
                    .value(""
                            + audits.of(Audit.PLAYS, id)
                                    .mapToLong(Audits.Line::period)
                                    .sum()));
        }
        return lines;
    }

    private String money(long amount) {
        return sheet.currency().format(amount);
    }
}
