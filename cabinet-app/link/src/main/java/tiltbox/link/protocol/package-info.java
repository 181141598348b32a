/**
 * What a league and its cabinets agree on: the paths, the JSON, the rulings and the form of a key. docs/league.md
 * describes the same for other programs.
 */
@NullMarked
package tiltbox.link.protocol;

import org.jspecify.annotations.NullMarked;
