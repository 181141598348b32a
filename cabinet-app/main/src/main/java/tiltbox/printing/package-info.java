/** Results and errors as text, for a terminal or a script. */
@NullMarked
package tiltbox.printing;

import org.jspecify.annotations.NullMarked;
