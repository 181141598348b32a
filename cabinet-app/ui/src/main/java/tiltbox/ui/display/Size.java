package tiltbox.ui.display;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tiltbox.hal.io.BadInputException;

/** A picture's size in pixels. */
public record Size(int width, int height) {
    private static final int SMALLEST = 64;
    private static final int LARGEST = 4096;

    /** Reads {@code 1280x720}. */
    public static Size parse(String text) {
        Matcher sides =
                Pattern.compile("\\s*(\\d{1,5})\\s*[xX×]\\s*(\\d{1,5})\\s*").matcher(text);
        if (sides.matches()) {
            Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
            if (Math.min(size.width, size.height) >= SMALLEST && Math.max(size.width, size.height) <= LARGEST) {
                return size;
            }
        }
        throw new BadInputException("a size is WIDTHxHEIGHT, such as 1280x720, with each side from " + SMALLEST + " to "
                + LARGEST + ", not '" + text + "'");
    }
}
