/** The league's own SQLite file: what the server stores and reads, and what its owner does from a shell. */
@NullMarked
package tiltbox.server.database;

import org.jspecify.annotations.NullMarked;
