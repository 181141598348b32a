/**
 * The stadium at dusk, seen from a camera that runs beside the player. The other lanes hold the cabinet's record, the
 * player's last race and pacemakers; all are races of the same model, and none touches the rules.
 */
@NullMarked
package tiltbox.ui.games.sprint;

import org.jspecify.annotations.NullMarked;
