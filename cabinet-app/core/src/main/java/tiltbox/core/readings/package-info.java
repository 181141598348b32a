/**
 * What the cabinet has noticed of its own hardware since power-on. It is kept all the time, so that a test page has
 * something to show the moment that it opens.
 */
@NullMarked
package tiltbox.core.readings;

import org.jspecify.annotations.NullMarked;
