/**
 * The cabinet's sounds as recipes of tones, and the speaker that the pure parts play them on. Nothing here is a
 * recording.
 */
@NullMarked
package tiltbox.games.sound;

import org.jspecify.annotations.NullMarked;
