package tiltbox.ui.display;

/** Draws a picture. */
@FunctionalInterface
public interface Painter {
    void paint(Canvas canvas);
}
