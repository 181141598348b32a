package tiltbox.hal.io;

import tiltbox.hal.text.Text;

/**
 * The accelerometer has started, or started again, and reads 1 g at rest.
 *
 * @param chip the part's name, or whose clone it is if its identity is unknown
 * @param id what its identity register holds
 * @param hertz its nominal rate
 */
@WireName("SensorFound")
public record SensorFound(String chip, int id, int address, int hertz) implements HardwareNotice {
    /** For the operator: "MPU-6500 (ID 0x70) at 0x68". */
    public Text describe() {
        return Text.of("sensor.chip", chip, hex(id), hex(address));
    }

    public static String hex(int value) {
        return "0x%02X".formatted(value);
    }
}
