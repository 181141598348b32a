/**
 * What the cabinet tells the outside world: events for scripts, and tallies for the books.
 */
@NullMarked
package tiltbox.games.events;

import org.jspecify.annotations.NullMarked;
