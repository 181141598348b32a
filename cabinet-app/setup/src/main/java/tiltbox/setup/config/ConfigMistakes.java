package tiltbox.setup.config;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import tiltbox.hal.io.BadInputException;

/** What is wrong with one file, gathered so that the builder can put it all right in one go. */
final class ConfigMistakes {
    /** More than this is some other kind of file, and would not fit on the cabinet's screen. */
    private static final int MOST_SHOWN = 40;

    private record Mistake(int line, String text) {}

    private final String file;
    private final List<Mistake> found = new ArrayList<>();

    ConfigMistakes(String file) {
        this.file = file;
    }

    void add(int line, String text) {
        // The text quotes the file, whose control characters must not reach a terminal.
        found.add(new Mistake(line, text.replaceAll("\\p{Cc}", "?")));
    }

    /** Fails with a line for each mistake, in the file's order. */
    void refuseIfAny() {
        if (found.isEmpty()) {
            return;
        }
        String shown = found.stream()
                .sorted(Comparator.comparingInt(Mistake::line))
                .limit(MOST_SHOWN)
                .map(mistake -> file + ":" + mistake.line + ": " + mistake.text)
                .collect(Collectors.joining("\n"));
        int more = found.size() - MOST_SHOWN;
        throw new BadInputException(more > 0 ? shown + "\n" + file + ": and " + more + " more mistakes" : shown);
    }
}
