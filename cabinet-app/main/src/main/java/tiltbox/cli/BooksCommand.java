package tiltbox.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tiltbox.core.books.RestoreAs;
import tiltbox.core.money.Audit;
import tiltbox.core.money.AuditSheet;
import tiltbox.core.money.Audits;
import tiltbox.core.money.Currency;
import tiltbox.hal.io.BadInputException;
import tiltbox.runtime.WallClock;
import tiltbox.store.ForeignBackupException;
import tiltbox.store.OfflineStore;
import tiltbox.store.RestoreRequests;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.dataformat.csv.CsvMapper;

@Command(name = "books", description = "Check, export, back up or restore the cabinet's books.")
final class BooksCommand extends Subcommand {
    static final class Origin {
        @Option(names = "--old-card", description = "It is from an earlier card of this cabinet: add its takings.")
        private boolean oldCard;

        @Option(names = "--settings-only", description = "It is another cabinet's: take only its prices and rules.")
        @SuppressWarnings("UnusedVariable") // it is what is left when the other is not given
        private boolean settingsOnly;
    }

    @Mixin
    private final DataOption data = new DataOption();

    private OfflineStore offline() {
        return new OfflineStore(data.folder());
    }

    @Command(description = "Read every page, and add the ledger up against the credits and the cash.")
    int check() {
        String damage = offline().damage();
        offline().requireBooks("store.no_books.check");
        out().println(damage.isEmpty() ? "The books are sound." : "The books are damaged: " + damage);
        return damage.isEmpty() ? 0 : Main.CHECK_FAILED;
    }

    @Command(description = "Print every line of the ledger as CSV.")
    void ledger() {
        try (SequenceWriter csv = new CsvMapper()
                .writer()
                .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .writeValues(out())) {
            offline().ledger(csv::write);
        }
    }

    @Command(description = "Record that the cash box has been emptied, and print what it should have held.")
    void collect() {
        OfflineStore offline = offline();
        Currency currency = offline.currency();
        Audits closed = offline.collect(WallClock.now());
        out().println(currency.format(closed.period(Audit.CASH)));
        new AuditSheet(closed, currency).boxNotes().forEach(out()::println);
    }

    @Command(description = "Write a checked copy of the books, scores and settings to a new file.")
    void backup(@Parameters(paramLabel = "FILE") Path file) {
        offline().backUp(file);
    }

    @Command(description = "Bring in a backup's settings, scores and takings. Stop the cabinet first.")
    void restore(@Parameters(paramLabel = "FILE") Path file, @ArgGroup @Nullable Origin origin) {
        RestoreAs as =
                origin == null ? RestoreAs.UNSAID : origin.oldCard ? RestoreAs.OLD_CARD : RestoreAs.SETTINGS_ONLY;
        try {
            out().println(new RestoreRequests(data.folder()).restore(file, as, WallClock.now()));
        } catch (ForeignBackupException foreign) {
            throw new BadInputException(file + ": nothing was restored. " + foreign.getMessage()
                    + " Give --old-card if that card was in this cabinet, and its takings will be added;"
                    + " or --settings-only, to copy its prices and rules.");
        }
    }

    @Command(name = "undo-restore", description = "Take out what the last restore brought in. Stop the cabinet first.")
    void undoRestore() {
        out().println(new RestoreRequests(data.folder()).undo(WallClock.now()));
    }
}
