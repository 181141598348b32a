/**
 * What the pages of the operator's menu are made of: lists, questions and ways to enter a value with a stick. Pages
 * are pure, so a recording of the menu plays back.
 */
@NullMarked
package tiltbox.core.menu;

import org.jspecify.annotations.NullMarked;
