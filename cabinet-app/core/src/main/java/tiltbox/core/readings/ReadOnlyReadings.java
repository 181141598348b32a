package tiltbox.core.readings;

import tiltbox.hal.gpio.PinAssignment;
import tiltbox.hal.io.Input;

/** What a screen may know of the switches. */
public interface ReadOnlyReadings {
    SwitchLog of(Input input);

    PinAssignment wiring();
}
