package tiltbox.ui.display;

/** Where a piece of text that players must read was drawn, and how large, in units of the whole screen's canvas. */
public record TextBox(String text, double left, double top, double right, double bottom, double size, boolean cutOff) {
    public boolean overlaps(TextBox other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
}
