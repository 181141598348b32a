package tiltbox.setup.boot;

/**
 * A boot setting that the cabinet needs.
 *
 * @param file {@code config.txt} or {@code cmdline.txt}
 * @param text the setting as it is written there, after its filter if it has one
 * @param cosmetic whether its absence only spoils the look of the screen
 */
public record BootSetting(String file, String text, String reason, boolean cosmetic) {}
