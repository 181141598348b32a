/**
 * Drawing on SDL3 and OpenGL ES: in a window, on KMS with no desktop, or off screen. The rest of the
 * product sees only the Canvas.
 */
@NullMarked
package tiltbox.ui.display;

import org.jspecify.annotations.NullMarked;
