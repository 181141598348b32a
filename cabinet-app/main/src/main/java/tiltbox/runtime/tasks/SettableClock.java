package tiltbox.runtime.tasks;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The clock that the cabinet's dates come from. */
public interface SettableClock {
    void set(LocalDateTime now) throws IOException;

    /** Null is the zone that it had before any was chosen. */
    void zone(@Nullable ZoneId zone) throws IOException;
}
