package tiltbox.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.text.Explanation;
import tiltbox.store.sqlite.Sql;
import tiltbox.store.sqlite.SqlErrors;

/** A backup that an operator has brought, on its way into the books. */
final class BackupFile {
    private BackupFile() {}

    /** Checks it, and writes a copy with this release's tables. The original is only read. */
    static void takeIn(Path backup, Path copy) throws SQLException, IOException {
        if (!Files.isRegularFile(backup)) {
            throw new BadInputException(Explanation.of("restore.no_file", backup));
        }
        Files.deleteIfExists(copy);
        try (Sql original = Sql.reading(backup)) {
            try {
                DamageCheck.thorough(original);
            } catch (SQLException failure) {
                throw new BadInputException(Explanation.of("restore.bad_file", backup, SqlErrors.words(failure)));
            }
            original.copyTo(copy);
        }
        try (Sql sql = Sql.writing(copy)) {
            if (!Schema.isCurrent(sql)) {
                sql.transaction(() -> {
                    Schema.migrate(sql);
                    Checksums.begin(sql);
                });
            }
        }
    }
}
