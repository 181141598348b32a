/**
 * The cabinet as a pure function of its inputs. It ticks once a millisecond, is in one mode at a time, and knows
 * neither the wires nor the screen.
 */
@NullMarked
package tiltbox.core.machine;

import org.jspecify.annotations.NullMarked;
