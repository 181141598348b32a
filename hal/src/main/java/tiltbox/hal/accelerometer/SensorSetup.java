package tiltbox.hal.accelerometer;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the builder says of the accelerometer. Whatever is left empty is found by probing.
 *
 * @param address a 7-bit I2C address
 */
public record SensorSetup(Optional<ChipFamily> family, OptionalInt address, Mounting mounting) {}
