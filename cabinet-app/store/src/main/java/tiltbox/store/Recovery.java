package tiltbox.store;

import java.io.IOException;
import java.sql.SQLException;
import java.time.LocalDateTime;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.store.sqlite.SqlErrors;

/** Opens a folder's books for whoever holds its lock. Any that are damaged or missing are replaced from a backup. */
final class Recovery {
    private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);

    private final DataFolder folder;
    private String happened = "";
    private String outcome = "";

    Recovery(DataFolder folder) {
        this.folder = folder;
    }

    /** The last argument says how the books are known to be damaged, or is empty. */
    Database open(TotalsWitness remembered, LocalDateTime at, String damage) throws SQLException, IOException {
        if (!damage.isEmpty()) {
            LOG.warn("The books are damaged: {}", damage);
            happened = "The books were damaged, and are set aside in "
                    + folder.setAside("damaged").getFileName() + ". ";
        }
        if (!folder.hasBooks()) {
            replace(TotalsWitness.in(folder).orLater(remembered));
        }
        try {
            Database books = Database.open(folder, remembered, at);
            if (!books.news().isEmpty()) {
                outcome = (outcome.isEmpty() ? "The books were an older copy" : outcome) + ". " + books.news();
            }
            return books;
        } catch (SQLException failure) {
            if (!SqlErrors.isDamage(failure) || !damage.isEmpty()) {
                throw failure;
            }
            return open(remembered, at, SqlErrors.words(failure));
        }
    }

    private void replace(TotalsWitness witness) throws SQLException, IOException {
        Backups backups = new Backups(folder);
        boolean used = witness.commits() > 0 || !backups.newestFirst().isEmpty();
        if (used && happened.isEmpty()) {
            happened = "The books were missing. ";
        }
        if (backups.restoreNewest(witness)) {
            outcome = "The last good copy is restored";
        } else if (!happened.isEmpty()) {
            outcome = "There was no good copy, so new books are begun";
        }
    }

    /** What the operator has yet to be told, or empty. */
    String takeNews() {
        String news = happened + outcome;
        happened = "";
        outcome = "";
        return news;
    }
}
