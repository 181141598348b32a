/**
 * What the machine knows of its league: the shared boards, the state of the link and the scores that wait. All of it
 * arrives as notices, and so can be recorded; the key is therefore never here.
 */
@NullMarked
package tiltbox.core.league;

import org.jspecify.annotations.NullMarked;
