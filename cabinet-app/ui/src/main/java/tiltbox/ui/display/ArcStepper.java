package tiltbox.ui.display;

/** A vector that goes round an arc in equal steps, for one sine and one cosine in all. Keep one and use it again. */
public final class ArcStepper {
    private double x;
    private double y;
    private double stepCos;
    private double stepSin;

    /** Each {@link #turn} is by so many radians, clockwise on the screen. */
    public void begin(double fromX, double fromY, double stepRadians) {
        x = fromX;
        y = fromY;
        stepCos = Math.cos(stepRadians);
        stepSin = Math.sin(stepRadians);
    }

    public void turn() {
        double turned = x * stepCos - y * stepSin;
        y = x * stepSin + y * stepCos;
        x = turned;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }
}
