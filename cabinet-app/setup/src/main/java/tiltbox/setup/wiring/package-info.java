/**
 * The header drawing and the pin table. Both are made from the configuration that the drivers use, so the wires that a
 * builder fits are the ones that the program reads.
 */
@NullMarked
package tiltbox.setup.wiring;

import org.jspecify.annotations.NullMarked;
