/**
 * The operator's adjustments. Each is declared once, beside the code that it governs, and validation, the command
 * line and the reference page follow from that declaration.
 */
@NullMarked
package tiltbox.games.settings;

import org.jspecify.annotations.NullMarked;
