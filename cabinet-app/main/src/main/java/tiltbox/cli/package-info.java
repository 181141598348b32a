/** The tiltbox command: its options, its output and its exit status. */
@NullMarked
package tiltbox.cli;

import org.jspecify.annotations.NullMarked;
