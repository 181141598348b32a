package tiltbox.core.menu.books;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tiltbox.core.machine.Cabinet;
import tiltbox.core.machine.MachineAdjustments;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.menu.QrCode;
import tiltbox.core.money.Audit;
import tiltbox.core.money.AuditSheet;
import tiltbox.core.money.Audits;
import tiltbox.games.events.Event;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;

/** The main figures beside their QR code. After a collection they are those of the period that it closed. */
public final class ReceiptPage implements MenuPage {
    private final MenuMode menu;
    private final Text title;
    private @Nullable Audits heard;
    private @Nullable AuditSheet figures;
    private List<MenuRow> lines = List.of();
    private @Nullable QrCode code;

    private ReceiptPage(MenuMode menu, Text title) {
        this.menu = menu;
        this.title = title;
    }

    static ReceiptPage of(MenuMode menu, AuditSheet figures) {
        ReceiptPage receipt = new ReceiptPage(menu, Text.of("books.to_phone"));
        receipt.fill(figures, "Read");
        return receipt;
    }

    /** The audits are asked for right before the period closes, so no coin can fall between the two. */
    static void collect(MenuMode menu) {
        ReceiptPage receipt = new ReceiptPage(menu, Text.of("books.receipt.collected"));
        menu.open(receipt);
        menu.write(List.of(new Audits.Wanted()), () -> {});
        menu.cabinet().till().collect(menu.guarded(() -> {
            if (receipt.heard != null) {
                menu.collected();
                menu.announce(new Event("collect")
                        .with("cash", receipt.heard.period(Audit.CASH))
                        .with("testCash", receipt.heard.period(Audit.TEST_CASH))
                        .with("uncertainCash", receipt.heard.period(Audit.UNCERTAIN_CASH)));
                receipt.fill(new AuditSheet(receipt.heard, menu.cabinet().till().currency()), "Collected");
            }
        }));
    }

    /** The code is an export, and so is in English. */
    private void fill(AuditSheet from, String occasion) {
        Cabinet cabinet = menu.cabinet();
        figures = from;
        lines = new AuditRows(menu, from).summary();
        String heading = ("Tiltbox " + cabinet.adjustments().get(MachineAdjustments.NAME)).strip() + "\n" + occasion
                + ": " + MenuText.moment(cabinet.date()) + "\nCurrency: "
                + cabinet.till().currency();
        code = new QrCode(lines.stream()
                .map(line -> "\n" + line.label() + ": " + line.value())
                .collect(Collectors.joining("", heading, "")));
    }

    @Override
    public Text title() {
        return title;
    }

    @Override
    public void auditsRead(Audits audits) {
        heard = audits;
    }

    @Override
    public void press(Input input) {
        if (input == Input.A && figures != null) {
            UsbExport.begin(menu, figures, heard != null);
        }
    }

    public List<MenuRow> lines() {
        return lines;
    }

    /** Null until a collection is stored. */
    public @Nullable QrCode code() {
        return code;
    }
}
