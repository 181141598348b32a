/** What the machine knows of adjustments as a whole: their change, the menu's PIN, and which describe one cabinet. */
@NullMarked
package tiltbox.core.settings;

import org.jspecify.annotations.NullMarked;
