package tiltbox.setup.boot;

import java.util.ArrayList;
import java.util.List;

/**
 * An edit of one file on the boot partition.
 *
 * @param before the whole file, or nothing if there is none yet
 * @param removed the lines or options that go, to show to the builder
 */
public record BootFileChange(String file, String before, String after, List<String> removed, List<String> added) {
    static BootFileChange none(String file, String text) {
        return new BootFileChange(file, text, text, List.of(), List.of());
    }

    /** Those of the first that have no partner among the second. */
    static List<String> only(List<String> these, List<String> others) {
        List<String> left = new ArrayList<>(these);
        others.forEach(left::remove);
        return left;
    }
}
