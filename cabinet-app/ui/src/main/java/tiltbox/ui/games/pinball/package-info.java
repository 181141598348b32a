/**
 * Any pinball table as a player sees it: in perspective, with the score on one side and the tilt bob's scope on the
 * other. It is drawn from its layout and its {@link tiltbox.ui.games.pinball.TableArt}, and all that stands still
 * is painted once into layers.
 */
@NullMarked
package tiltbox.ui.games.pinball;

import org.jspecify.annotations.NullMarked;
