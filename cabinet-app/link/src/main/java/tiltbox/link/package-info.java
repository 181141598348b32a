/**
 * The cabinet's side of the network. A thread of its own empties the outbox and fetches the boards, and the machine
 * hears only what has been checked.
 */
@NullMarked
package tiltbox.link;

import org.jspecify.annotations.NullMarked;
