package tiltbox.core.books;

/** The way out to the store. */
public interface Books {
    /** The subject of the store's fault while it cannot be trusted with a write. Its other faults are advice. */
    String UNWRITABLE = "books";

    /** Never fails: a posting is kept, and tried again, until it is stored. */
    void post(Posting posting);
}
