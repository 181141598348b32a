/**
 * The Raspberry Pi's boot settings: which ones a cabinet's hardware needs, which of those a boot partition lacks, and the
 * edits that supply them. The builder's own lines are never rewritten, and every file is copied before it changes.
 */
@NullMarked
package tiltbox.setup.boot;

import org.jspecify.annotations.NullMarked;
