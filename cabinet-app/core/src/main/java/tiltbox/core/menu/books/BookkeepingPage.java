package tiltbox.core.menu.books;

import java.util.List;
import java.util.stream.Collectors;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.BooksPage;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuIcon;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.menu.YesNoPage;
import tiltbox.core.money.Audit;
import tiltbox.core.money.AuditSheet;
import tiltbox.core.money.Audits;
import tiltbox.core.money.Currency;
import tiltbox.core.money.Till;
import tiltbox.games.events.Event;

/** The takings, and the ways to look into them. */
public final class BookkeepingPage extends BooksPage<Audits> {
    private BookkeepingPage(MenuMode menu) {
        super(menu, "Bookkeeping", new Audits.Wanted(), Audits.class);
    }

    public static MenuRow row(MenuMode menu) {
        Till till = menu.cabinet().till();
        return MenuRow.of("Bookkeeping", "Earnings, audits, collecting the cash, and export to a phone or a USB stick.")
                .emblem(MenuIcon.BARS)
                .note("Lifetime: " + till.currency().format(till.cash()))
                .opens(menu, BookkeepingPage::new);
    }

    @Override
    public void event(Event event) {
        if (event.name().equals("coin")) {
            ask();
        }
    }

    @Override
    protected List<MenuRow> rowsOf(Audits audits) {
        Currency currency = menu.cabinet().till().currency();
        AuditSheet sheet = new AuditSheet(audits, currency);
        EarningsSeries earnings = new EarningsSeries(menu, audits);
        String box = currency.format(audits.period(Audit.CASH));
        String question = "The takings are " + box + ". "
                + sheet.boxNotes().stream().map(note -> note + " ").collect(Collectors.joining())
                + "Record that you have emptied the cash box?";
        return List.of(
                MenuRow.of("Collect", "The takings since the cash box was last emptied. Choose this when you empty it.")
                        .emblem(MenuIcon.COIN)
                        .value(box)
                        .note("Last: " + MenuText.moment(audits.collected()))
                        .opens(menu, _ -> new YesNoPage(menu, "Collect", question, () -> ReceiptPage.collect(menu))),
                MenuRow.of("Earnings by day", "A chart of the takings, by day and by month.")
                        .value("Today " + currency.format(earnings.today()))
                        .opens(menu, _ -> new BarChartPage("Earnings by day", earnings.byDate(), true)),
                MenuRow.of("Earnings by game", "The takings, shared out by the paid credits that each game took.")
                        .opens(menu, _ -> new BarChartPage("Earnings by game", earnings.byGame(), false)),
                MenuRow.of("All audits", "Everything that the books count, since the last collection and for life.")
                        .opens(menu, _ -> ListPage.of(menu, "All audits", new AuditRows(menu, sheet)::all)),
                MenuRow.of(
                                "Export to a phone",
                                "The main figures as a QR code. It holds plain text, and needs no network.")
                        .emblem(MenuIcon.PHONE)
                        .opens(menu, _ -> ReceiptPage.of(menu, sheet)),
                MenuRow.of(
                                "Export to a USB stick",
                                "The audits, the ledger, the adjustments and the logs, as CSV files.")
                        .emblem(MenuIcon.USB)
                        .note("Plug the stick in first.")
                        .does(() -> UsbExport.begin(menu, sheet, false)));
    }
}
