package tiltbox.ui.display;

import tiltbox.hal.text.Explanation;

/** There is nothing to draw on, or it has gone away. The message gives the cause. */
public final class DisplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DisplayException(String key, Object... values) {
        super(Explanation.of(key, values));
    }
}
