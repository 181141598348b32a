/**
 * Draws a study's plots on one sheet, with the cabinet's own canvas.
 */
@NullMarked
package tiltbox.ui.plots;

import org.jspecify.annotations.NullMarked;
