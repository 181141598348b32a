/**
 * What the cabinet needs from a game, and the one way in which any game is run. A game is its frozen setup and its
 * timed signals, so the same rules serve paid play, demos and replays. Each game has a package below this one.
 */
@NullMarked
package tiltbox.games;

import org.jspecify.annotations.NullMarked;
