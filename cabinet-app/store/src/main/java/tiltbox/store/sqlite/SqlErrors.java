package tiltbox.store.sqlite;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;

/** Sorts the store's failures, and puts them in an operator's words. */
public final class SqlErrors {
    public static final Text FULL = Text.of("store.cause.full");
    public static final Text READ_ONLY = Text.of("store.cause.read_only");
    public static final Text BAD_HEADER = Text.of("store.cause.header");
    private static final Text NEWER = Text.of("store.cause.newer");

    private SqlErrors() {}

    public static SQLException damage(Text what) {
        return new SQLException(what.toString(), null, SQLiteErrorCode.SQLITE_CORRUPT.code, new Explanation(what));
    }

    public static boolean isDamage(Exception failure) {
        SQLiteErrorCode code = code(failure);
        return code == SQLiteErrorCode.SQLITE_CORRUPT || code == SQLiteErrorCode.SQLITE_NOTADB;
    }

    public static SQLException newer() {
        return new SQLException(new Explanation(NEWER));
    }

    public static boolean isNewer(Exception failure) {
        return NEWER.equals(Explanation.in(failure));
    }

    public static boolean isReadOnly(Exception failure) {
        return code(failure) == SQLiteErrorCode.SQLITE_READONLY;
    }

    /** Whether the write itself is at fault, so that trying again cannot help. */
    public static boolean isBug(Exception failure) {
        return switch (code(failure)) {
            case SQLITE_ERROR, SQLITE_CONSTRAINT, SQLITE_TOOBIG, SQLITE_MISMATCH, SQLITE_RANGE -> true;
            default -> failure instanceof RuntimeException;
        };
    }

    public static Text words(Exception failure) {
        return switch (code(failure)) {
            case SQLITE_FULL -> FULL;
            case SQLITE_READONLY, SQLITE_PERM -> READ_ONLY;
            case SQLITE_CANTOPEN -> Text.of("store.cause.unopened");
            case SQLITE_IOERR -> Text.of("store.cause.disk_error");
            case SQLITE_BUSY, SQLITE_LOCKED -> Text.of("store.cause.busy");
            case SQLITE_CORRUPT ->
                failure instanceof SQLiteException ? Text.of("store.cause.corrupt") : Explanation.in(failure);
            case SQLITE_NOTADB -> Text.of("store.cause.not_books");
            default ->
                switch (failure) {
                    case AccessDeniedException denied ->
                        Text.of("store.cause.forbidden", String.valueOf(denied.getFile()));
                    case FileAlreadyExistsException exists ->
                        Text.of("store.cause.not_folder", String.valueOf(exists.getFile()));
                    default -> Explanation.in(failure);
                };
        };
    }

    private static SQLiteErrorCode code(Exception failure) {
        return failure instanceof SQLException sql
                ? SQLiteErrorCode.getErrorCode(sql.getErrorCode() & 0xff)
                : SQLiteErrorCode.UNKNOWN_ERROR;
    }
}
