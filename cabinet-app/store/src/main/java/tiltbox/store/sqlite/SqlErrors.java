package tiltbox.store.sqlite;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.sql.SQLException;
import java.util.Objects;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Sorts the store's failures, and puts them in an operator's words. */
public final class SqlErrors {
    public static final String FULL = "the disk is full";
    public static final String READ_ONLY = "the data folder is read-only";
    public static final String BAD_HEADER = "the file's header is not as it was written";
    private static final String NEWER = "they were written by a newer Tiltbox; install that release again";

    private SqlErrors() {}

    public static SQLException damage(String what) {
        return new SQLException(what, null, SQLiteErrorCode.SQLITE_CORRUPT.code);
    }

    public static boolean isDamage(Exception failure) {
        SQLiteErrorCode code = code(failure);
        return code == SQLiteErrorCode.SQLITE_CORRUPT || code == SQLiteErrorCode.SQLITE_NOTADB;
    }

    public static SQLException newer() {
        return new SQLException(NEWER);
    }

    public static boolean isNewer(Exception failure) {
        return NEWER.equals(failure.getMessage());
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

    public static String words(Exception failure) {
        return switch (code(failure)) {
            case SQLITE_FULL -> FULL;
            case SQLITE_READONLY, SQLITE_PERM -> READ_ONLY;
            case SQLITE_CANTOPEN -> "the file cannot be opened";
            case SQLITE_IOERR -> "the disk reports an error";
            case SQLITE_BUSY, SQLITE_LOCKED -> "another program is holding them";
            case SQLITE_CORRUPT ->
                failure instanceof SQLiteException
                        ? "the file is cut short or damaged"
                        : String.valueOf(failure.getMessage());
            case SQLITE_NOTADB -> "the file is not a cabinet's books";
            default ->
                switch (failure) {
                    case AccessDeniedException denied -> "there is no permission for " + denied.getFile();
                    case FileAlreadyExistsException exists -> exists.getFile() + " is not a folder";
                    default -> Objects.toString(failure.getMessage(), failure.toString());
                };
        };
    }

    private static SQLiteErrorCode code(Exception failure) {
        return failure instanceof SQLException sql
                ? SQLiteErrorCode.getErrorCode(sql.getErrorCode() & 0xff)
                : SQLiteErrorCode.UNKNOWN_ERROR;
    }
}
