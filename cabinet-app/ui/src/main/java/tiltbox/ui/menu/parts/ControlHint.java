package tiltbox.ui.menu.parts;

/** What one control does on a page. */
public record ControlHint(Control control, String words) {
    public enum Control {
        UP_DOWN,
        LEFT_RIGHT,
        A,
        B,
        START,
        TEST
    }

    public static final ControlHint BACK = new ControlHint(Control.B, "Back");
}
