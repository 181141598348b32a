package tiltbox.ui.display;

/** There is nothing to draw on, or it has gone away. The message gives the cause. */
public final class DisplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DisplayException(String message) {
        super(message);
    }
}
