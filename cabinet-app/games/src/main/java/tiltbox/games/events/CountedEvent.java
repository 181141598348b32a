package tiltbox.games.events;

import tiltbox.hal.io.EnumNames;
import tiltbox.hal.text.Text;

/** What the books count that is not money. The lower-case name is the key in the store and in exports. */
public enum CountedEvent {
    TILT_WARNINGS,
    TILTS,
    SLAMS;

    public Text label() {
        return Text.of("counted." + EnumNames.of(this));
    }
}
