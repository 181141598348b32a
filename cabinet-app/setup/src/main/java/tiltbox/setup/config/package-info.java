/**
 * The builder's description of the hardware, {@code cabinet.toml}. The file is checked whole, so that one message lists
 * every mistake with its line and key. The operator's adjustments are elsewhere, in the store.
 */
@NullMarked
package tiltbox.setup.config;

import org.jspecify.annotations.NullMarked;
