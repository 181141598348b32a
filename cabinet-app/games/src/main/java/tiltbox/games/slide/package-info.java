/**
 * No Stairs as a cabinet game: one button, a planeload and a clock. The rules add nothing to the simulation's score.
 * They sound it, and remember each passenger's mishaps for the view.
 */
@NullMarked
package tiltbox.games.slide;

import org.jspecify.annotations.NullMarked;
