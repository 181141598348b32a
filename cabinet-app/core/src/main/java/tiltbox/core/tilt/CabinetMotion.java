package tiltbox.core.tilt;

import java.util.function.Consumer;
import tiltbox.games.Signal;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Adjustments;
import tiltbox.games.settings.Unit;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.ShoveDirection;
import tiltbox.hal.text.Text;
import tiltbox.physics.pinball.SlamPlate;
import tiltbox.physics.pinball.SlidingCabinet;

/** The cabinet's acceleration in each millisecond, in whole {@link Signal#MOTION_UNIT}s. */
public final class CabinetMotion implements ReadOnlyMotion {
    public static final int MOST_GAIN = 2000;

    public static final Adjustment<Integer> GAIN = Adjustment.whole("tilt.gain", 100, 0, MOST_GAIN, Unit.PERCENT);
    public static final Adjustment<SensorSide> TIP = Adjustment.choice("tilt.tip", SensorSide.NONE);
    public static final Adjustment<Integer> TURN = Adjustment.whole("tilt.turn", 0, 0, 359, Unit.DEGREES);

    private static final String MOUNTING = "mounting";

    /** Rounds a stream of values, carrying each remainder forward so that their sum is kept. */
    private static final class Rounder {
        private double carried;
        private int units;

        void take(double value) {
            double wanted = value / Signal.MOTION_UNIT + carried;
            units = value == 0 ? 0 : (int) Math.rint(wanted);
            carried = wanted - units;
        }
    }

    private final Consumer<Fault> faults;
    private final SensedMotion sensor = new SensedMotion();
    private final SlidingCabinet simulated = new SlidingCabinet();
    private final StickShoves stick = new StickShoves(simulated);
    private final SlamPlate plate = new SlamPlate();
    private final Rounder x = new Rounder();
    private final Rounder y = new Rounder();
    private final Rounder z = new Rounder();
    private double gain = 1;
    private double cosine = 1;
    private double sine;
    private SensorSide tip = SensorSide.NONE;
    private boolean tipped;

    public CabinetMotion(Consumer<Fault> faults) {
        this.faults = faults;
    }

    public void adjust(Adjustments adjustments) {
        double turn = Math.toRadians(adjustments.get(TURN));
        gain = adjustments.get(GAIN) / 100.0;
        cosine = StrictMath.cos(turn);
        sine = StrictMath.sin(turn);
        tip = adjustments.get(TIP);
        sensor.prefer(tip);
        compareTips();
    }

    /** A sensor that lies otherwise than it was calibrated would throw the ball in some wrong direction. */
    private void compareTips() {
        if (tipped != (sensor.tip() != tip)) {
            tipped = !tipped;
            Text message = Text.of("fault.sensor_tipped");
            faults.accept(new Fault(Fault.Kind.SENSOR, MOUNTING, tipped ? message : Text.NONE));
        }
    }

    public void sample(long micros, double rawX, double rawY, double rawZ) {
        sensor.sample(micros, rawX, rawY, rawZ);
        compareTips();
    }

    public void shove(ShoveDirection direction, double strength) {
        simulated.shove(direction.x() * strength, direction.y() * strength);
    }

    public StickShoves stick() {
        return stick;
    }

    /** Runs the millisecond that ends now, and says whether the simulated slam plate closed in it. */
    public boolean step(long endMicros) {
        sensor.step(endMicros);
        simulated.step();
        stick.step();
        double trusted = tipped ? 0 : gain;
        x.take(trusted * right(sensor.x(), sensor.y()) + simulated.accelerationX());
        y.take(trusted * forward(sensor.x(), sensor.y()) + simulated.accelerationY());
        z.take(trusted * sensor.z());
        return plate.step(x.units * Signal.MOTION_UNIT, y.units * Signal.MOTION_UNIT);
    }

    private double right(double sensorX, double sensorY) {
        return cosine * sensorX - sine * sensorY;
    }

    private double forward(double sensorX, double sensorY) {
        return sine * sensorX + cosine * sensorY;
    }

    public int x() {
        return x.units;
    }

    public int y() {
        return y.units;
    }

    public int z() {
        return z.units;
    }

    @Override
    public boolean sensed() {
        return sensor.live() && !tipped;
    }

    @Override
    public SensedMotion sensor() {
        return sensor;
    }

    @Override
    public double degreesRightUp() {
        return degrees(right(sensor.slopeX(), sensor.slopeY()));
    }

    @Override
    public double degreesFarUp() {
        return degrees(forward(sensor.slopeX(), sensor.slopeY()));
    }

    private double degrees(double slope) {
        return slope == 0 ? 0 : Math.toDegrees(StrictMath.asin(Math.clamp(slope / sensor.gravity(), -1, 1)));
    }
}
