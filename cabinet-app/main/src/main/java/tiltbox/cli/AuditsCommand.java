package tiltbox.cli;

import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tiltbox.core.money.AuditSheet;
import tiltbox.printing.JsonText;
import tiltbox.store.OfflineStore;
import tools.jackson.dataformat.csv.CsvMapper;

@Command(name = "audits", description = "Show the takings and the other audits. The cabinet may be running.")
final class AuditsCommand extends Subcommand implements Runnable {
    private static final class Format {
        @Option(names = "--json", description = "As JSON, with money in minor units.")
        private boolean json;

        @Option(names = "--csv", description = "As CSV, with money in minor units.")
        private boolean csv;
    }

    @ArgGroup
    private Format format = new Format();

    @Mixin
    private final DataOption data = new DataOption();

    @Override
    public void run() {
        OfflineStore offline = new OfflineStore(data.folder());
        AuditSheet sheet = new AuditSheet(offline.audits(), offline.currency());
        out().print(
                        format.json
                                ? JsonText.of(sheet.fields()) + "\n"
                                : format.csv ? new CsvMapper().writeValueAsString(sheet.rows()) : sheet.table());
    }
}
