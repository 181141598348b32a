/**
 * The screens of the high scores: a game's boards, and the entry of initials. Each is a function of the pure state
 * that it is given.
 */
@NullMarked
package tiltbox.ui.scores;

import org.jspecify.annotations.NullMarked;
