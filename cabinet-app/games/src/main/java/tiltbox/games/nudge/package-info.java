/**
 * Nudge's own rules: what each switch of its table is worth, and the way to multiball.
 */
@NullMarked
package tiltbox.games.nudge;

import org.jspecify.annotations.NullMarked;
