package tiltbox.store;

import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.core.books.Posting;
import tiltbox.core.books.PostingsStored;
import tiltbox.core.books.Write;
import tiltbox.core.money.Audits;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Notice;
import tiltbox.hal.text.Text;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;

/** Stores a cabinet's postings in open books, each exactly once, and gathers the answers. */
final class PostingWriter {
    private static final Logger LOG = LoggerFactory.getLogger(PostingWriter.class);

    private final Database books;
    private final Sql sql;
    private final String run;
    private long dataVersion;

    /** The run tells the postings of this power-on from those of any other. */
    PostingWriter(Database books, String run) {
        this.books = books;
        this.run = run;
        sql = books.sql;
    }

    /**
     * Says what the books hold. Its commit also proves that the disk takes writes before any coin is let in.
     *
     * @param forgetful as in {@link Opening}; null when the machine has had its opening balance already
     */
    List<Notice> begin(LocalDateTime at, @Nullable String forgetful) throws SQLException {
        List<Notice> notices = new ArrayList<>();
        books.transaction(() -> {
            announce(notices);
            if (forgetful != null) {
                notices.add(Schema.LEDGER.opening(sql, at, forgetful));
            }
            sql.update("UPDATE progress SET posting = iif(run = ?1, posting, 0), run = ?1", run);
        });
        return notices;
    }

    /** Stores them all with one sync. One that an earlier try stored, though it reported a failure, is passed over. */
    List<Notice> commit(List<Posting> postings) throws SQLException {
        List<Notice> notices = new ArrayList<>();
        long last = postings.getLast().number();
        books.transaction(() -> {
            long done = sql.number("SELECT posting FROM progress");
            for (Posting posting : postings) {
                if (posting.number() > done) {
                    for (Write write : posting.writes()) {
                        store(write, posting.at(), notices);
                    }
                }
            }
            sql.update("UPDATE progress SET posting = max(posting, ?)", last);
        });
        notices.add(new PostingsStored(last));
        return notices;
    }

    /** What another process has changed. */
    List<Notice> changes() throws SQLException {
        List<Notice> notices = new ArrayList<>();
        if (sql.number("PRAGMA data_version") != dataVersion) {
            books.check();
            announce(notices);
            books.overtaken();
        }
        return notices;
    }

    private void announce(List<Notice> notices) throws SQLException {
        dataVersion = sql.number("PRAGMA data_version");
        for (SchemaSection section : Schema.SECTIONS) {
            section.announce(sql, notices::add);
        }
    }

    /** A write that can never succeed is dropped with a fault, unless it is money: it must not hold up the coins. */
    private void store(Write write, LocalDateTime at, List<Notice> notices) throws SQLException {
        if (write instanceof Audits.Wanted) {
            books.check();
        }
        if (Schema.LEDGER.store(sql, write, at, notices::add)) {
            return;
        }
        try {
            sql.whollyOrNot(() -> notices.addAll(storeInSection(write, at)));
        } catch (SQLException | RuntimeException failure) {
            if (!SqlErrors.isBug(failure)) {
                throw failure;
            }
            books.check();
            String kind = write.getClass().getSimpleName();
            LOG.error("A record of kind {} could not be stored", kind, failure);
            notices.add(new Fault(Fault.Kind.STORE, kind, Text.of("store.record_lost", SqlErrors.words(failure))));
        }
    }

    private List<Notice> storeInSection(Write write, LocalDateTime at) throws SQLException {
        List<Notice> notices = new ArrayList<>();
        for (SchemaSection section : Schema.SECTIONS) {
            if (section.store(sql, write, at, notices::add)) {
                return notices;
            }
        }
        throw new IllegalArgumentException(
                "no section stores " + write.getClass().getSimpleName());
    }
}
