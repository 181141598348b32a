/**
 * A game kept as its setup and its signals: recording one, the file that holds it, playing it again, and checking that
 * it earns its score. One mechanism serves the boards, ghosts, demos and bug reports. Whatever is read here may come
 * from a stranger.
 */
@NullMarked
package tiltbox.games.replay;

import org.jspecify.annotations.NullMarked;
