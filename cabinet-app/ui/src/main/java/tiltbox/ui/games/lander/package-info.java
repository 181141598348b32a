/**
 * Draws the lander. The camera falls beside the vehicle, which stays large, while the ground below is in perspective
 * and grows until the two share one scale at the touch. Every puff and spark is worked out afresh from the time.
 */
@NullMarked
package tiltbox.ui.games.lander;

import org.jspecify.annotations.NullMarked;
