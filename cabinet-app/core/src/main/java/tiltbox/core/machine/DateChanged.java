package tiltbox.core.machine;

import java.time.LocalDateTime;
import tiltbox.hal.io.WireName;

/** The local date and time at this moment. It labels records, and no timer depends on it. */
@WireName("Dated")
public record DateChanged(LocalDateTime date) implements ComputerNotice {
    /** This program did not exist before, so an earlier date is a clock that was never set. */
    public static final int FIRST_YEAR = 2025;
}
