/**
 * The lander's rules: a run of flights that ends at the first crash, its score and its sounds. They also remember the
 * little history from which the view draws flame, smoke and dust.
 */
@NullMarked
package tiltbox.games.lander;

import org.jspecify.annotations.NullMarked;
