package tiltbox.hal.text;

import java.util.Objects;

/**
 * Lets an exception of any class carry a {@link Text} to the cabinet's screen. Given as the only argument, as in {@code
 * new IOException(Explanation.of(key))}, it is that exception's cause, and its English is that exception's message.
 */
public final class Explanation extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Text text;

    public Explanation(Text text) {
        super(text.toString());
        this.text = text;
    }

    public static Explanation of(String key, Object... values) {
        return new Explanation(Text.of(key, values));
    }

    /**
     * A failure's message as a text, however often it has been wrapped. What the operating system or a library says is
     * plain.
     */
    public static Text in(Throwable failure) {
        String message = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Explanation ours && message.equals(ours.getMessage())) {
                return ours.text;
            }
        }
        return Text.plain(message);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // an exception that is given only a cause takes this as its message
    public String toString() {
        return text.toString();
    }
}
