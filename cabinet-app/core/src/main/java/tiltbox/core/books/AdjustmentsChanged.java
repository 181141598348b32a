package tiltbox.core.books;

import java.util.Map;
import tiltbox.hal.io.WireName;

/** The adjustments now in force: these values by key, and the standard value for every other. */
@WireName("Adjusted")
public record AdjustmentsChanged(Map<String, String> values) implements BooksNotice {}
