package tiltbox.core.money;

import tiltbox.core.books.Write;

/**
 * Adds to an audit.
 *
 * @param subject a slot, a game or a day; may be empty
 * @param detail a reason, or the lower edge of a histogram's bar; may be empty
 */
public record AuditCount(Audit audit, String subject, String detail, long amount) implements Write {}
