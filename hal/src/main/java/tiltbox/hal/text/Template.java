package tiltbox.hal.text;

import java.util.regex.Pattern;

/** One message in one language: its words, with <code>{0}</code> to <code>{9}</code> where its values go. */
public final class Template {
    /** Writes the values. */
    public interface Values {
        void append(int index, StringBuilder to);
    }

    private static final Pattern SLOT = Pattern.compile("\\{\\d}");

    private final String whole;
    /** Words and slots in turn. */
    private final String[] parts;

    Template(String whole) {
        this.whole = whole;
        parts = SLOT.splitWithDelimiters(whole, -1);
    }

    /** Allocates nothing, which {@link java.text.MessageFormat} cannot promise. */
    public void fill(Values values, StringBuilder to) {
        for (int i = 0; i < parts.length; i++) {
            if (i % 2 == 0) {
                to.append(parts[i]);
            } else {
                values.append(parts[i].charAt(1) - '0', to);
            }
        }
    }

    @Override
    public String toString() {
        return whole;
    }
}
