package tiltbox.core.books;

import java.util.Map;
import tiltbox.hal.io.WireName;

/** For each switch by name, how many games that need it have gone by since it last closed. */
@WireName("Unseen")
public record UnseenSwitches(Map<String, Integer> games) implements Write, BooksNotice {}
