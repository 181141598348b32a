package tiltbox.app.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.app.books.Books;
import tiltbox.app.books.Posting;
import tiltbox.app.books.Write;
import tiltbox.app.money.Entry;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Notice;

/**
 * Gets postings into the books whatever the disk does: it opens them, replaces them when they are damaged, keeps what
 * it cannot yet store, and says when the cabinet is out of order. For one thread at a time.
 */
final class Keeper implements AutoCloseable {
    static final String RESTORED = "restored";

    private static final Logger LOG = LoggerFactory.getLogger(Keeper.class);

    private final @Nullable DataFolder folder;
    private final Consumer<Notice> notices;
    private final String run = Long.toHexString(new Random().nextLong());
    private final List<Posting> waiting = new ArrayList<>();
    private LocalDateTime date;
    private @Nullable FileChannel lock;
    private @Nullable Volume volume;
    private Witness witness = Witness.NONE;
    private boolean opened;
    private boolean posted;
    private String damage = "";
    private String recovery = "";
    private String complaint = "";

    /** With no folder, the books last only as long as this object. */
    Keeper(@Nullable DataFolder folder, LocalDateTime date, Consumer<Notice> notices) {
        this.folder = folder;
        this.date = date;
        this.notices = notices;
    }

    void add(Posting posting) {
        waiting.add(posting);
        date = posting.at();
        posted = true;
    }

    /** Stores all that waits, and looks for news. With nothing waiting and nothing wrong, it writes nothing. */
    void work() {
        // Damage is repaired at once, so it earns a second try.
        for (int tries = 0; tries < 2; tries++) {
            try {
                attempt();
                return;
            } catch (SQLException | IOException | RuntimeException failure) {
                if (failure instanceof BadInputException taken && !opened && complaint.isEmpty()) {
                    throw taken;
                }
                LOG.debug("The store failed", failure);
                if (!Trouble.isDamage(failure)) {
                    shut();
                    complain("The books cannot be written: " + Trouble.words(failure));
                    return;
                }
                damaged(Trouble.words(failure));
            }
        }
    }

    /** The next {@link #work} sets the books aside. */
    void damaged(String how) {
        shut();
        damage = how;
        complain("The books are damaged: " + how);
    }

    void checkpoint() {
        try {
            if (volume != null) {
                volume.checkpoint();
            }
        } catch (SQLException failure) {
            LOG.warn("The log could not be folded into the books: {}", Trouble.words(failure));
            shut();
        }
    }

    boolean healthy() {
        return volume != null && complaint.isEmpty();
    }

    /** Why the books cannot be trusted with a write, or empty. */
    String complaint() {
        return complaint;
    }

    /** Whether this run has had anything to store. */
    boolean posted() {
        return posted;
    }

    long commits() {
        return witness.commits();
    }

    LocalDate day() {
        return date.toLocalDate();
    }

    private void attempt() throws SQLException, IOException {
        if (volume != null && folder != null && !Files.exists(folder.books())) {
            shut(); // SQLite would go on writing to a file that has been deleted
        }
        Volume books = volume != null ? volume : open();
        if (!waiting.isEmpty()) {
            List<Notice> answers = books.commit(List.copyOf(waiting));
            // Read before the postings are let go: after a failure here they are tried again, against the old witness.
            Witness now = folder == null ? witness : books.witness();
            waiting.clear();
            testify(now);
            answers.forEach(notices);
        }
        books.changes().forEach(notices);
        String warning = folder == null ? "" : folder.warning();
        complain(warning.isEmpty() ? "" : "The books cannot be written: " + warning);
    }

    private Volume open() throws SQLException, IOException {
        Volume books = new Volume(folder == null ? Sql.inMemory() : connect(folder), run);
        volume = books;
        String forgetful = folder == null ? "" : folder.forgetful();
        List<Notice> answers = books.begin(witness, date, opened ? null : forgetful);
        if (folder != null) {
            testify(books.witness());
        }
        opened = true;
        answers.forEach(notices);
        if (!recovery.isEmpty()) {
            LOG.warn("{}", recovery);
            notices.accept(new Fault(Fault.Kind.STORE, RESTORED, recovery));
            recovery = "";
        }
        return books;
    }

    private Sql connect(DataFolder folder) throws SQLException, IOException {
        folder.create();
        if (lock == null) {
            lock = folder.lock();
        }
        if (!opened) {
            restoreStaged(folder);
            witness = Witness.read(folder.witness());
        }
        if (!damage.isEmpty()) {
            recovery = "The books were damaged, and are set aside in "
                    + folder.setAside("damaged").getFileName() + ". ";
            damage = "";
        }
        if (!Files.exists(folder.books()) || Files.size(folder.books()) == 0) {
            replace(folder);
        }
        Sql sql = Sql.writing(folder.books());
        try {
            if (!Schema.isBlank(sql) && folder.small()) {
                Check.thorough(sql);
            }
            sql.script("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 4000");
            return sql;
        } catch (SQLException failure) {
            sql.close();
            throw failure;
        }
    }

    /** It gets one try: a backup that cannot be restored must not keep the cabinet from starting. */
    private void restoreStaged(DataFolder folder) throws IOException {
        if (Files.exists(folder.staged())) {
            try {
                new Office(folder.path()).replace(folder.staged(), date);
            } catch (SQLException | IOException failure) {
                String message = "The backup could not be restored: " + Trouble.words(failure);
                notices.accept(new Fault(Fault.Kind.STORE, "restore", message));
            }
            Files.delete(folder.staged());
        }
    }

    private void replace(DataFolder folder) throws SQLException, IOException {
        boolean restored = new Backups(folder).restoreNewest();
        if (restored || witness.commits() > 0 || !recovery.isEmpty()) {
            recovery = (recovery.isEmpty() ? "The books were missing. " : recovery)
                    + (restored ? "The last good copy is restored" : "There was no good copy, so new books are begun")
                    + (witness.commits() > 0 ? ", with the totals and credits kept" : "");
        }
    }

    private void testify(Witness now) {
        witness = now;
        try {
            if (folder != null) {
                now.write(folder.witness());
            }
        } catch (IOException failure) {
            LOG.warn("The witness file could not be written: {}", Trouble.words(failure));
        }
    }

    private void complain(String message) {
        if (!message.equals(complaint)) {
            complaint = message;
            notices.accept(new Fault(Fault.Kind.STORE, Books.UNWRITABLE, message));
        }
    }

    private void shut() {
        if (volume != null) {
            volume.close();
            volume = null;
        }
    }

    @Override
    public void close() {
        // The log is the last place where money that the disk refused can be left for the operator.
        for (Posting posting : waiting) {
            for (Write write : posting.writes()) {
                if (write instanceof Entry entry) {
                    LOG.error("Never stored: {}", entry);
                }
            }
        }
        shut();
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
