package tiltbox.core.books;

import tiltbox.hal.io.Notice;

/** The store's answers that are not about money, scores, adjustments or the league. */
public sealed interface BooksNotice extends Notice permits OperatorLogs, PostingsStored, UnseenSwitches {}
