package tiltbox.core.books;

/** An immutable record of something to store. Each kind is understood by one section of the store. */
public interface Write {}
