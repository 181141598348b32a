package tiltbox.core.books;

import tiltbox.hal.io.WireName;

/** Every posting up to this number is safely on the disk. */
@WireName("Stored")
public record PostingsStored(long number) implements BooksNotice {}
