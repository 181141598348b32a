/**
 * Runs the menu's system tasks: the USB stick, the clock and the computer's power. Nothing here is for the loop's
 * thread.
 */
@NullMarked
package tiltbox.runtime.tasks;

import org.jspecify.annotations.NullMarked;
