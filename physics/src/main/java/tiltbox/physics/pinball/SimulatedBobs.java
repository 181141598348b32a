package tiltbox.physics.pinball;

/** The simulated bob, with its ring and without. Beside a real ring it is scaled so that the two rings coincide. */
public final class SimulatedBobs {
    private final double length;
    private final boolean besideRealRing;
    private final double scale;
    private final TiltBob ringed;
    private final TiltBob free;
    private final BobAgreement agreement = new BobAgreement();

    /** The ring's place is in percent of the standard clearance, and 0 where there is no real ring. */
    public SimulatedBobs(int millimetres, int ringPercent) {
        length = millimetres / 1000.0;
        besideRealRing = ringPercent > 0;
        scale = besideRealRing ? 100.0 / ringPercent : 1;
        ringed = TiltBob.ringed(length);
        free = TiltBob.free(length);
    }

    /** Advances one millisecond of the game's motion, in m/s². True if the simulated ring's switch closes. */
    public boolean step(double ax, double ay, boolean realTouch) {
        boolean closes = ringed.stepWith(free, scale * ax, scale * ay);
        if (besideRealRing) {
            agreement.step(realTouch, closes, free.swing());
        }
        return closes;
    }

    /** In metres. */
    public double length() {
        return length;
    }

    public TiltBob ringed() {
        return ringed;
    }

    public TiltBob free() {
        return free;
    }

    public boolean besideRealRing() {
        return besideRealRing;
    }

    /** Whether it can be trusted to say what the ring that decides will do. */
    public boolean advises() {
        return !besideRealRing || agreement.holds();
    }

    /** A new forecast of what the standard shove would do to it. */
    public ShoveForecast forecast() {
        return new ShoveForecast(length, scale);
    }
}
