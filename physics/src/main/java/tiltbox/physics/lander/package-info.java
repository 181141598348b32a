/**
 * A rocket stage that falls on its side, flips upright and lands on its engines. A {@link
 * tiltbox.physics.lander.Flight} is one attempt, its {@link tiltbox.physics.lander.InstrumentPanel} is all that a pilot is shown,
 * and the two pilots fly from that panel alone. x runs right from the pad's centre, y up, and tilt clockwise from upright.
 */
@NullMarked
package tiltbox.physics.lander;

import org.jspecify.annotations.NullMarked;
