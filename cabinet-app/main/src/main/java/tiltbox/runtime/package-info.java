/**
 * Constructs the parts of a cabinet and connects them, on real time or on virtual time. Nothing else knows them all.
 */
@NullMarked
package tiltbox.runtime;

import org.jspecify.annotations.NullMarked;
