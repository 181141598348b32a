/** What any of our databases needs: a connection, its failures in plain words, and files that survive a power cut. */
@NullMarked
package tiltbox.store.sqlite;

import org.jspecify.annotations.NullMarked;
