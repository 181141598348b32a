/**
 * Coins, prices, credits, the meter and the lockout, behind one {@link tiltbox.core.money.Till}. Money is whole minor
 * units, and a credit is shown only once the store has acknowledged it. Pure.
 */
@NullMarked
package tiltbox.core.money;

import org.jspecify.annotations.NullMarked;
