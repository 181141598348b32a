package tiltbox.app.operator.books;

import java.util.List;
import java.util.stream.Collectors;
import tiltbox.app.events.Event;
import tiltbox.app.machine.Operator;
import tiltbox.app.money.Audit;
import tiltbox.app.money.AuditSheet;
import tiltbox.app.money.Audits;
import tiltbox.app.money.Currency;
import tiltbox.app.money.Till;
import tiltbox.app.operator.BooksPage;
import tiltbox.app.operator.Emblem;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Question;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;

/** The takings, and the ways to look into them. */
public final class Bookkeeping extends BooksPage<Audits> {
    private Bookkeeping(Operator operator) {
        super(operator, "Bookkeeping", new Audits.Wanted(), Audits.class);
    }

    public static Row row(Operator operator) {
        Till till = operator.cabinet().till();
        return Row.of("Bookkeeping", "Earnings, audits, collecting the cash, and export to a phone or a USB stick.")
                .emblem(Emblem.BARS)
                .note("Lifetime: " + till.currency().format(till.cash()))
                .opens(operator, Bookkeeping::new);
    }

    @Override
    public void event(Event event) {
        if (event.name().equals("coin")) {
            ask();
        }
    }

    @Override
    protected List<Row> rowsOf(Audits audits) {
        Currency currency = operator.cabinet().till().currency();
        AuditSheet sheet = new AuditSheet(audits, currency);
        Earnings earnings = new Earnings(operator, audits);
        String box = currency.format(audits.period(Audit.CASH));
        String question = "The takings are " + box + ". "
                + sheet.boxNotes().stream().map(note -> note + " ").collect(Collectors.joining())
                + "Record that you have emptied the cash box?";
        return List.of(
                Row.of("Collect", "The takings since the cash box was last emptied. Choose this when you empty it.")
                        .emblem(Emblem.COIN)
                        .value(box)
                        .note("Last: " + Words.moment(audits.collected()))
                        .opens(
                                operator,
                                _ -> new Question(operator, "Collect", question, () -> Receipt.collect(operator))),
                Row.of("Earnings by day", "A chart of the takings, by day and by month.")
                        .value("Today " + currency.format(earnings.today()))
                        .opens(operator, _ -> new BarChart("Earnings by day", earnings.byDate(), true)),
                Row.of("Earnings by game", "The takings, shared out by the paid credits that each game took.")
                        .opens(operator, _ -> new BarChart("Earnings by game", earnings.byGame(), false)),
                Row.of("All audits", "Everything that the books count, since the last collection and for life.")
                        .opens(operator, _ -> ListPage.of(operator, "All audits", new AuditRows(operator, sheet)::all)),
                Row.of("Export to a phone", "The main figures as a QR code. It holds plain text, and needs no network.")
                        .emblem(Emblem.PHONE)
                        .opens(operator, _ -> Receipt.of(operator, sheet)),
                Row.of("Export to a USB stick", "The audits, the ledger, the adjustments and the logs, as CSV files.")
                        .emblem(Emblem.USB)
                        .note("Plug the stick in first.")
                        .does(() -> UsbExport.begin(operator, sheet, false)));
    }
}
