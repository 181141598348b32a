/**
 * How pure code writes to the store without seeing it. Writes leave through {@link tiltbox.core.books.Books}, and the
 * answers come back as notices, so a recording plays back with no store at all.
 */
@NullMarked
package tiltbox.core.books;

import org.jspecify.annotations.NullMarked;
