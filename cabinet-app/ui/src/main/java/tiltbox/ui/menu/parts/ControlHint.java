package tiltbox.ui.menu.parts;

/** What one control does on a page, by the key of its words. */
public record ControlHint(Control control, String key) {
    public enum Control {
        UP_DOWN,
        LEFT_RIGHT,
        A,
        B,
        START,
        TEST
    }

    public static final ControlHint BACK = new ControlHint(Control.B, "hint.back");
}
