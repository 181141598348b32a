/**
 * The evidence for a table: the bob's rhythms, the save, the flipper shots and how long balls last. All of it runs the
 * classes that the cabinet plays.
 */
@NullMarked
package tiltbox.physics.pinball.study;

import org.jspecify.annotations.NullMarked;
