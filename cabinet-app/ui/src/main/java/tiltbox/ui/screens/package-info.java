/**
 * The cabinet's own screens: attract mode, choosing a game, the card, the result, and the strip of credits under
 * them all. They only read the machine.
 */
@NullMarked
package tiltbox.ui.screens;

import org.jspecify.annotations.NullMarked;
