package tiltbox.core.books;

/** What the operator says that a backup is. */
public enum RestoreAs {
    /** Nothing was said. On books with takings, only one of their own backups is taken. */
    UNSAID,
    /** It is from an earlier card of this cabinet, so its takings add to these. */
    OLD_CARD,
    /** It is another cabinet's, and only its prices and rules are wanted. */
    SETTINGS_ONLY
}
