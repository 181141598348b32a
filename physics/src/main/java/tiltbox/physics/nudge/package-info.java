/**
 * Nudge's table, as one value of what {@code tiltbox.physics.pinball} simulates, plays and studies.
 */
@NullMarked
package tiltbox.physics.nudge;

import org.jspecify.annotations.NullMarked;
