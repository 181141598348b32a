package tiltbox.hal.trace;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.BadInputException;

/** Numbered lines of a bounded length. {@code BufferedReader} would fill the heap on a file with no line breaks. */
final class LineReader {
    private final Reader text;
    private final int longest;
    private final char[] block = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();
    private int at;
    private int filled;
    private long number;
    private char previous;

    LineReader(Reader text, int longest) {
        this.text = text;
        this.longest = longest;
    }

    long number() {
        return number;
    }

    @Nullable
    String next() throws IOException {
        number++;
        line.setLength(0);
        while (at < filled || refill()) {
            char letter = block[at++];
            boolean secondHalfOfBreak = letter == '\n' && previous == '\r';
            previous = letter;
            if (letter == '\0') {
                throw new BadInputException("this is not UTF-8 text; save the trace as UTF-8");
            } else if (letter != '\n' && letter != '\r') {
                if (line.append(letter).length() > longest) {
                    throw new BadInputException("the line is longer than " + longest + " characters");
                }
            } else if (!secondHalfOfBreak) {
                return line.toString();
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    private boolean refill() throws IOException {
        at = 0;
        filled = text.read(block);
        return filled > 0;
    }
}
