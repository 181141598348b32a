/** The furniture that every page of the operator's menu is drawn with. */
@NullMarked
package tiltbox.ui.menu.parts;

import org.jspecify.annotations.NullMarked;
