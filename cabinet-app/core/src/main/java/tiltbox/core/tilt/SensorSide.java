package tiltbox.core.tilt;

import java.util.List;
import tiltbox.hal.io.EnumNames;

/** Which side the sensor lies on, from how cabinet.toml has it. Each is the quarter or half turn that rights it. */
public enum SensorSide {
    NONE,
    LEFT,
    RIGHT,
    FRONT,
    BACK,
    OVER;

    private static final List<SensorSide> ALL = List.of(values());

    private final String key = "tests.sensor_side." + EnumNames.of(this);

    /** Of the message that says it. */
    public String key() {
        return key;
    }

    /** The one under which this reading points most nearly up. */
    static SensorSide nearest(double x, double y, double z) {
        SensorSide best = NONE;
        for (int i = 0; i < ALL.size(); i++) {
            best = ALL.get(i).z(x, y, z) > best.z(x, y, z) ? ALL.get(i) : best;
        }
        return best;
    }

    double x(double x, double z) {
        return switch (this) {
            case NONE, FRONT, BACK -> x;
            case LEFT -> -z;
            case RIGHT -> z;
            case OVER -> -x;
        };
    }

    double y(double y, double z) {
        return switch (this) {
            case NONE, LEFT, RIGHT, OVER -> y;
            case FRONT -> -z;
            case BACK -> z;
        };
    }

    double z(double x, double y, double z) {
        return switch (this) {
            case NONE -> z;
            case LEFT -> x;
            case RIGHT -> -x;
            case FRONT -> y;
            case BACK -> -y;
            case OVER -> -z;
        };
    }
}
