package tiltbox.app.operator.books;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tiltbox.app.events.Event;
import tiltbox.app.machine.Cabinet;
import tiltbox.app.machine.MachineAdjustments;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.app.money.Audit;
import tiltbox.app.money.AuditSheet;
import tiltbox.app.money.Audits;
import tiltbox.app.operator.Qr;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Notice;

/** The main figures beside their QR code. After a collection they are those of the period that it closed. */
public final class Receipt implements MenuPage {
    private final Operator operator;
    private final String title;
    private @Nullable Audits heard;
    private @Nullable AuditSheet figures;
    private List<Row> lines = List.of();
    private @Nullable Qr code;

    private Receipt(Operator operator, String title) {
        this.operator = operator;
        this.title = title;
    }

    static Receipt of(Operator operator, AuditSheet figures) {
        Receipt receipt = new Receipt(operator, "Export to a phone");
        receipt.fill(figures, "Read");
        return receipt;
    }

    /** The audits are asked for right before the period closes, so no coin can fall between the two. */
    static void collect(Operator operator) {
        Receipt receipt = new Receipt(operator, "Collected");
        operator.open(receipt);
        operator.write(List.of(new Audits.Wanted()), () -> {});
        operator.cabinet().till().collect(operator.guarded(() -> {
            if (receipt.heard != null) {
                operator.announce(new Event("collect")
                        .with("cash", receipt.heard.period(Audit.CASH))
                        .with("testCash", receipt.heard.period(Audit.TEST_CASH))
                        .with("uncertainCash", receipt.heard.period(Audit.UNCERTAIN_CASH)));
                receipt.fill(
                        new AuditSheet(receipt.heard, operator.cabinet().till().currency()), "Collected");
            }
        }));
    }

    private void fill(AuditSheet from, String occasion) {
        Cabinet cabinet = operator.cabinet();
        figures = from;
        lines = new AuditRows(operator, from).summary();
        String heading = ("Tiltbox " + cabinet.adjustments().get(MachineAdjustments.NAME)).strip() + "\n" + occasion
                + ": " + Words.moment(cabinet.date()) + "\nCurrency: "
                + cabinet.till().currency();
        code = new Qr(lines.stream()
                .map(line -> "\n" + line.label() + ": " + line.value())
                .collect(Collectors.joining("", heading, "")));
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public void notice(Notice notice) {
        if (notice instanceof Audits audits) {
            heard = audits;
        }
    }

    @Override
    public void press(Input input) {
        if (input == Input.A && figures != null) {
            UsbExport.begin(operator, figures, heard != null);
        }
    }

    public List<Row> lines() {
        return lines;
    }

    /** Null until a collection is stored. */
    public @Nullable Qr code() {
        return code;
    }
}
