/**
 * The computer under an installed cabinet: its clock, its power, its partitions, its USB stick and its service manager.
 * Anywhere but in the installed service, nothing here changes the real machine.
 */
@NullMarked
package tiltbox.runtime.system;

import org.jspecify.annotations.NullMarked;
