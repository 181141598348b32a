package tiltbox.core.books;

/** The way out to the store. */
public interface Books {
    /** Never fails: a posting is kept, and tried again, until it is stored. */
    void post(Posting posting);
}
