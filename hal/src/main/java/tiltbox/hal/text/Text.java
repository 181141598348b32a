package tiltbox.hal.text;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something to be read, in no language yet: a message with its values, or words that no language changes, such as a
 * figure or what an operator typed. {@link #toString} gives it in English.
 */
public final class Text {
    public static final Text NONE = plain("");

    /** Marks the key of a message whose first value chooses between its singular and its plural. */
    private static final String COUNTED = "#";
    /** Stands for the key of another text with a capital first. */
    private static final String CAPITALISED = ">";
    /** Stands for the key of several texts, one after another. */
    private static final String JOINED = "+";

    /** Stands for the key of another text in capitals. */
    private static final String CAPITALS = "^";

    private record Written(Language language, String words) {}

    /** Empty for plain words. */
    private final String key;

    private final List<Text> values;
    private final String plain;
    private @Nullable Written last;

    private Text(String key, List<Text> values, String plain) {
        this.key = key;
        this.values = values;
        this.plain = plain;
    }

    /** Each value is another text, or is written as it prints. */
    public static Text of(String key, Object... values) {
        return new Text(key, Arrays.stream(values).map(Text::value).toList(), "");
    }

    /** A message about this many things, which is its value <code>{0}</code>. */
    public static Text counted(String key, long count, Object... others) {
        return of(
                COUNTED + key,
                Stream.concat(Stream.of(count), Arrays.stream(others)).toArray());
    }

    public static Text plain(Object words) {
        return new Text("", List.of(), words.toString());
    }

    /** Those that are not empty, with this between them. It is for whole sentences and lists, never parts of one. */
    public static Text joined(String between, List<Text> parts) {
        List<Text> present = parts.stream().filter(part -> !part.isEmpty()).toList();
        return present.isEmpty()
                ? NONE
                : of(JOINED, Stream.concat(Stream.of(between), present.stream()).toArray());
    }

    public static Text sentences(Text... sentences) {
        return joined(" ", List.of(sentences));
    }

    public Text inCapitals() {
        return of(CAPITALS, this);
    }

    /** For a clause that is to begin a sentence. */
    public Text capitalised() {
        return isEmpty() ? this : of(CAPITALISED, this);
    }

    private static Text value(Object value) {
        return value instanceof Text text ? text : plain(value);
    }

    public boolean isEmpty() {
        return key.isEmpty() && plain.isEmpty();
    }

    /** Allocates nothing when asked again for the same language. */
    public String in(Language language) {
        Written written = last;
        if (written == null || !written.language.equals(language)) {
            written = new Written(language, write(language));
            last = written;
        }
        return written.words;
    }

    private String write(Language language) {
        if (key.isEmpty()) {
            return plain;
        }
        List<String> words = values.stream().map(value -> value.in(language)).toList();
        if (key.equals(CAPITALISED)) {
            String clause = words.getFirst();
            return Character.toTitleCase(clause.charAt(0)) + clause.substring(1);
        } else if (key.equals(JOINED)) {
            return String.join(words.getFirst(), words.subList(1, words.size()));
        } else if (key.equals(CAPITALS)) {
            return words.getFirst().toUpperCase(Locale.ROOT);
        }
        Template template = key.startsWith(COUNTED)
                ? language.template(key.substring(1), Long.parseLong(words.getFirst()))
                : language.template(key);
        StringBuilder whole = new StringBuilder();
        template.fill((index, to) -> to.append(words.get(index)), whole);
        return whole.toString();
    }

    /**
     * A recording holds English, so that it plays back the same after a message has been reworded or its key has gone.
     */
    @JsonValue
    @Override
    public String toString() {
        return in(Language.ENGLISH);
    }

    @JsonCreator
    static Text recorded(String english) {
        return plain(english);
    }

    /** Two texts are the same if they read the same in English, so a recorded one equals its original. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text && toString().equals(text.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }
}
