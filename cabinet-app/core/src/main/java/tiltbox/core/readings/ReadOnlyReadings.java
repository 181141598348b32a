package tiltbox.core.readings;

import tiltbox.hal.io.Input;
import tiltbox.hal.io.PinAssignment;

/** What a screen may know of the switches. */
public interface ReadOnlyReadings {
    SwitchLog of(Input input);

    PinAssignment wiring();
}
