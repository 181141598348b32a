/**
 * How the cabinet moves. A sensor and the simulated cabinet supply the same acceleration, which is all that a ball,
 * a bob or the slam plate ever feels.
 */
@NullMarked
package tiltbox.core.tilt;

import org.jspecify.annotations.NullMarked;
