/**
 * What the cabinet's screens and each game's view share: how a game presents itself, and the common colours, easing
 * and pictures of the controls.
 */
@NullMarked
package tiltbox.ui.look;

import org.jspecify.annotations.NullMarked;
