/**
 * Nudge's art: an earthquake under a city at night.
 */
@NullMarked
package tiltbox.app.games.nudge.view;

import org.jspecify.annotations.NullMarked;
