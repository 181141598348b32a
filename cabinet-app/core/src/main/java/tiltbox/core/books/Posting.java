package tiltbox.core.books;

import java.time.LocalDateTime;
import java.util.List;

/**
 * Writes that are stored together or not at all.
 *
 * @param number rises with each posting, from 1 at each power-on
 * @param at the cabinet's date, which labels records and never orders them
 */
public record Posting(long number, LocalDateTime at, List<Write> writes) {}
