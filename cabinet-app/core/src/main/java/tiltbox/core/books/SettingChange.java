package tiltbox.core.books;

import org.jspecify.annotations.Nullable;

/**
 * Changes a stored adjustment. The store logs the change and answers with all the values now in force.
 *
 * @param text null puts it back to its standard value
 */
public record SettingChange(String key, @Nullable String text) implements Write {}
