/**
 * The picture of No Stairs: an airliner at sunset, drawn in perspective from back to front. Bodies on the slide and the
 * tarmac are where the simulation has them. Hats, laundry, faces and the walk away are decoration, worked out from the
 * moments that the rules remember.
 */
@NullMarked
package tiltbox.ui.games.slide;

import org.jspecify.annotations.NullMarked;
