/**
 * The cabinet's books in SQLite. {@link tiltbox.store.Store} takes postings and answers with notices; each kind of
 * record belongs to a {@code SchemaSection}, which brings its own tables and migrations. Checksums find damage, and a
 * backup, the redo log and the witness repair it.
 */
@NullMarked
package tiltbox.store;

import org.jspecify.annotations.NullMarked;
