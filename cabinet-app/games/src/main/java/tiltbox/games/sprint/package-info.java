/**
 * Sprint as a credit buys it: marks, set and gun, a few races, and the best of them as the score. The gun comes at a
 * fixed time and there are no false starts, because the game is about the arm and not about reflexes.
 */
@NullMarked
package tiltbox.games.sprint;

import org.jspecify.annotations.NullMarked;
