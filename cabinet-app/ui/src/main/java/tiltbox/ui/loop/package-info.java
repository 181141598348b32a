/**
 * The running cabinet's one thread: it reads the inputs as late as is safe, advances the machine and draws. Nothing
 * that fails around it stops it.
 */
@NullMarked
package tiltbox.ui.loop;

import org.jspecify.annotations.NullMarked;
