/** The menu's pages for adjustments. They are made from the declarations, so a new adjustment needs nothing here. */
@NullMarked
package tiltbox.core.menu.adjust;

import org.jspecify.annotations.NullMarked;
