package tiltbox.app.cli;

import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tiltbox.app.money.AuditSheet;
import tiltbox.app.store.Office;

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
        Office office = new Office(data.folder());
        AuditSheet sheet = new AuditSheet(office.audits(), office.currency());
        out().print(format.json ? JsonText.of(sheet.fields()) + "\n" : format.csv ? sheet.csv() : sheet.table());
    }
}
