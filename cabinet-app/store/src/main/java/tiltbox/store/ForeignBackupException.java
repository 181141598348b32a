package tiltbox.store;

import tiltbox.hal.text.Explanation;

/** The backup is not of these books, which have takings, and the operator has yet to say what it is. */
public final class ForeignBackupException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ForeignBackupException(Explanation description) {
        super(description);
    }
}
