/**
 * Nudge's art: an earthquake under a city at night.
 */
@NullMarked
package tiltbox.ui.games.nudge;

import org.jspecify.annotations.NullMarked;
