/** The top of the operator's menu, which lists every other page. */
@NullMarked
package tiltbox.core.menu.home;

import org.jspecify.annotations.NullMarked;
