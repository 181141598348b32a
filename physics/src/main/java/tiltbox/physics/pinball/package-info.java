/**
 * The cabinet as a pinball player feels it: a heavy box on a floor, its tilt bob and its slam plate. Coordinates are
 * fixed to the cabinet, x to the right and y away from the player, so a push reaches everything inside as one term,
 * minus the cabinet's acceleration. Every step is one millisecond.
 */
@NullMarked
package tiltbox.physics.pinball;

import org.jspecify.annotations.NullMarked;
