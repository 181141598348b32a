package tiltbox.app.operator.books;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tiltbox.app.machine.Errand;
import tiltbox.app.machine.Operator;
import tiltbox.app.money.AuditSheet;
import tiltbox.app.operator.Bulletin;
import tiltbox.app.operator.Words;
import tiltbox.app.settings.Adjustment;
import tiltbox.app.settings.Adjustments;
import tiltbox.app.settings.Pin;

/** Sends the audits and the adjustments to a USB stick, where the stored ledger and logs join them. */
final class UsbExport {
    private UsbExport() {}

    static void begin(Operator operator, AuditSheet sheet, boolean withBackup) {
        Adjustments adjustments = operator.cabinet().adjustments();
        List<List<Object>> settings = new ArrayList<>();
        settings.add(List.of("key", "value", "default"));
        for (Adjustment<?> adjustment : adjustments.declared()) {
            String value = Pin.masked(adjustment.key(), adjustments.text(adjustment));
            settings.add(List.of(adjustment.key(), value, adjustment.standardText()));
        }
        Errand export = new Errand.Export(
                Words.fileName(operator.cabinet()),
                Map.of("audits", sheet.rows(), "adjustments", settings),
                withBackup);
        Bulletin.errand(operator, "Export to a USB stick", export);
    }
}
