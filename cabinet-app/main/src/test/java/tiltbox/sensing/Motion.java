package tiltbox.sensing;

import tiltbox.physics.pinball.SlidingCabinet;

/** What really happens to a cabinet, along one axis: its acceleration in m/s² at a time in seconds. */
interface Motion {
    Motion REST = _ -> 0;
    double RING_SECONDS = 0.015;

    double at(double seconds);

    /** Shoves on the sliding cabinet, as pairs of a time in milliseconds and a signed strength. */
    static Motion shoves(double... millisAndStrengths) {
        var cabinet = new SlidingCabinet();
        double[] steps = new double[(int) millisAndStrengths[millisAndStrengths.length - 2] + 500];
        for (int millis = 0; millis < steps.length; millis++) {
            for (int i = 0; i < millisAndStrengths.length; i += 2) {
                if ((int) millisAndStrengths[i] == millis) {
                    cabinet.shove(millisAndStrengths[i + 1], 0);
                }
            }
            cabinet.step();
            steps[millis] = cabinet.accelerationX();
        }
        return table(steps);
    }

    /**
     * A cabinet that stays on its feet: a 60 ms push bends it, and it rings at this pitch. Its top, a metre up, leans
     * as it moves, so the sensor also sees a little gravity, which does not add up to nothing.
     */
    static Motion rocking(double hertz, double push) {
        double omega = 2 * Math.PI * hertz;
        double[] steps = new double[4000];
        double offset = 0;
        double speed = 0;
        for (int millis = 0; millis < steps.length; millis++) {
            double force = millis < 60 ? push * Math.sin(Math.PI * millis / 60) : 0;
            double acceleration = force - omega * omega * offset - 2 * 0.12 * omega * speed;
            speed += acceleration / 1000;
            offset += speed / 1000;
            steps[millis] = acceleration - 9.81 * offset;
        }
        return table(steps);
    }

    static Motion tone(double hertz, double amplitude) {
        return seconds -> amplitude * Math.sin(2 * Math.PI * hertz * seconds);
    }

    /** A button struck every so often: the panel rings for a moment, and ends where it began. */
    static Motion thumps(double everySeconds, double hertz, double peak) {
        double omega = 2 * Math.PI * hertz;
        double decay = 1 / RING_SECONDS;
        return seconds -> {
            double t = seconds % everySeconds;
            return peak * Math.exp(-decay * t) * (Math.cos(omega * t) - decay / omega * Math.sin(omega * t));
        };
    }

    /** As {@link #thumps}, but misread, as a sharp click can be: the samples add up to a velocity. */
    static Motion clicks(double everySeconds, double hertz, double peak) {
        return seconds -> {
            double t = seconds % everySeconds;
            return peak * Math.exp(-t / RING_SECONDS) * Math.sin(2 * Math.PI * hertz * t);
        };
    }

    private static Motion table(double[] steps) {
        return seconds -> seconds >= 0 && seconds * 1000 < steps.length ? steps[(int) (seconds * 1000)] : 0;
    }

    /** A chip filters before it samples, so a sample is the mean of its period. */
    default double meanBefore(double seconds, double period) {
        double mean = 0;
        for (int i = 0; i < 8; i++) {
            mean += at(seconds - period * (i + 0.5) / 8) / 8;
        }
        return mean;
    }

    default Motion from(double start) {
        return seconds -> seconds < start ? 0 : at(seconds - start);
    }

    default Motion until(double end) {
        return seconds -> seconds < end ? at(seconds) : 0;
    }

    default Motion every(double period) {
        return seconds -> at(seconds % period);
    }

    default Motion plus(Motion other) {
        return seconds -> at(seconds) + other.at(seconds);
    }
}
