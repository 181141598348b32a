package tiltbox.ui.display;

/** Which part of a line of text stands at the given x. */
public enum Align {
    LEFT(0),
    CENTRE(0.5),
    RIGHT(1);

    private final double share;

    Align(double share) {
        this.share = share;
    }

    double leftEdge(double x, double width) {
        return x - share * width;
    }
}
