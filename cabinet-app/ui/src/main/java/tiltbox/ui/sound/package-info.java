/**
 * Turns the recipes of tiltbox.games.sound into samples as they are needed, and sends them to SDL.
 */
@NullMarked
package tiltbox.ui.sound;

import org.jspecify.annotations.NullMarked;
