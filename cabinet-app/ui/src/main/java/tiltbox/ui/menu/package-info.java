/** Chooses the picture for each page of the operator's menu. */
@NullMarked
package tiltbox.ui.menu;

import org.jspecify.annotations.NullMarked;
