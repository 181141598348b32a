/**
 * What the operating system supplies beside the devices: its monotonic clock, its scheduler and its C library.
 */
@NullMarked
package tiltbox.hal.system;

import org.jspecify.annotations.NullMarked;
