/**
 * The pinball table: where its parts stand, and how balls, flippers and coils move. It knows no rules. After each step
 * it lists what was touched, and a game decides what that is worth.
 */
@NullMarked
package tiltbox.physics.pinball.table;

import org.jspecify.annotations.NullMarked;
