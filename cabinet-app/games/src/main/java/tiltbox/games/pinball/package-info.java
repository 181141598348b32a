/**
 * What any pinball game needs: whose ball it is, how it is served, saved and found, and when a shove has gone too far.
 * A game extends {@link tiltbox.games.pinball.PinballRules} with its scoring. Nothing here moves a ball except
 * through a coil.
 */
@NullMarked
package tiltbox.games.pinball;

import org.jspecify.annotations.NullMarked;
