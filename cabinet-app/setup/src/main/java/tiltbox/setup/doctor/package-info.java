/**
 * Looks at the computer that the cabinet runs on: once and thoroughly for {@code tiltbox doctor}, and every few seconds
 * for its power, heat and disk. It only looks, so it is safe beside a running cabinet.
 */
@NullMarked
package tiltbox.setup.doctor;

import org.jspecify.annotations.NullMarked;
