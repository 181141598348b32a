/**
 * A pinball player made of arithmetic. It foresees a ball by running a copy of the table a moment ahead, then presses
 * the same buttons and shoves the same cabinet as a person, with a person's errors of timing.
 */
@NullMarked
package tiltbox.physics.pinball.pilot;

import org.jspecify.annotations.NullMarked;
