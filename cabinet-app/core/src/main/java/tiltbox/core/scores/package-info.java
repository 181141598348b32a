/**
 * The high scores: which games earn a place, the boards, initials and their filter, and the check that every score
 * passes before it ranks. The machine sees only the {@link tiltbox.core.scores.Scorekeeper}, which learns all that it
 * knows from notices.
 */
@NullMarked
package tiltbox.core.scores;

import org.jspecify.annotations.NullMarked;
