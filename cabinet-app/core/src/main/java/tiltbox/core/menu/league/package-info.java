/**
 * The league in the operator's menu: the state of the link, how the scores have fared, and joining and leaving.
 */
@NullMarked
package tiltbox.core.menu.league;

import org.jspecify.annotations.NullMarked;
