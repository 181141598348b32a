/**
 * Keyboards, mice, gamepads and USB encoders, read through SDL and delivered as the contacts that they stand for.
 */
@NullMarked
package tiltbox.ui.desktop;

import org.jspecify.annotations.NullMarked;
