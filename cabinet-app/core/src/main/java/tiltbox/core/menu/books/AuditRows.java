package tiltbox.core.menu.books;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.money.Audit;
import tiltbox.core.money.AuditSheet;
import tiltbox.core.money.Audits;
import tiltbox.games.Game;

/** The audits as the menu lists them: all of them, and the main ones for a receipt. */
record AuditRows(MenuMode menu, AuditSheet sheet) {
    List<MenuRow> all() {
        Audits audits = sheet.audits();
        List<MenuRow> rows = new ArrayList<>();
        for (Audit audit : Audit.values()) {
            MenuRow row = row(audit.label(), audit, audits.period(audit), audits.lifetime(audit));
            List<Audits.Line> parts = audits.of(audit)
                    .filter(line -> !AuditSheet.name(line).isEmpty())
                    .toList();
            List<Audits.Line> ordered = audit == Audit.CASH_BY_DAY ? parts.reversed() : parts;
            Supplier<List<MenuRow>> lines = () -> ordered.stream()
                    .map(line -> row(name(line), audit, line.period(), line.lifetime()))
                    .toList();
            rows.add(parts.isEmpty() ? row : row.opens(menu, _ -> ListPage.of(menu, audit.label(), lines)));
        }
        return rows;
    }

    private String name(Audits.Line line) {
        String name = AuditSheet.name(line);
        return line.subject().isEmpty() || !name.startsWith(line.subject())
                ? name
                : MenuText.game(menu, line.subject())
                        + name.substring(line.subject().length());
    }

    private MenuRow row(String label, Audit audit, long period, long lifetime) {
        String since = sheet.amount(audit, period);
        String ever = sheet.amount(audit, lifetime);
        return MenuRow.of(label, audit.help()).value(since + " / " + ever).note("Since collection / lifetime");
    }

    /** The main figures, a line each, short enough for a QR code that a phone reads from a small monitor. */
    List<MenuRow> summary() {
        Audits audits = sheet.audits();
        List<MenuRow> lines = new ArrayList<>();
        lines.add(MenuRow.of("Cash", "").value(money(audits.period(Audit.CASH))));
        lines.add(MenuRow.of("Test coins", "").value(money(audits.period(Audit.TEST_CASH))));
        if (audits.period(Audit.UNCERTAIN_CASH) != 0) {
            lines.add(MenuRow.of("Uncertain", "").value(money(audits.period(Audit.UNCERTAIN_CASH))));
        }
        lines.add(MenuRow.of("Since", "")
                .value(audits.collected().isEmpty() ? "new" : MenuText.moment(audits.collected())));
        lines.add(MenuRow.of("Lifetime", "").value(money(audits.lifetime(Audit.CASH))));
        lines.add(MenuRow.of("Plays", "").value("" + audits.period(Audit.PLAYS)));
        lines.add(MenuRow.of("Service credits", "").value("" + audits.period(Audit.SERVICE_CREDITS)));
        lines.add(MenuRow.of("Refunds", "").value("" + audits.period(Audit.REFUNDS)));
        lines.add(MenuRow.of("Faults", "")
                .value("" + menu.cabinet().faults().active().size()));
        audits.of(Audit.CASH)
                .forEach(slot ->
                        lines.add(MenuRow.of(MenuText.plain(slot.subject()), "").value(money(slot.period()))));
        for (Game<?> game : menu.allGames()) {
            String id = game.profile().id();
            lines.add(MenuRow.of(MenuText.game(game) + " plays", "")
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
