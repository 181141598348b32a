/** What {@code tiltbox bench} measures on the cabinet's own computer: frames, and the delay from a press. */
@NullMarked
package tiltbox.framebench;

import org.jspecify.annotations.NullMarked;
