/** Draws the test pages that are more than a list. */
@NullMarked
package tiltbox.ui.menu.diagnosis;

import org.jspecify.annotations.NullMarked;
