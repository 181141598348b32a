/**
 * The pages under Tests. They learn of the hardware only through raw inputs and notices, so a recording plays them
 * back exactly.
 */
@NullMarked
package tiltbox.core.menu.diagnosis;

import org.jspecify.annotations.NullMarked;
