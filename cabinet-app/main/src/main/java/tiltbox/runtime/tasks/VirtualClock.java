package tiltbox.runtime.tasks;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tiltbox.core.machine.DateChanged;
import tiltbox.hal.io.Notice;

/** The date of a run on virtual time, which begins in UTC. Setting it touches nothing outside the run. */
public final class VirtualClock implements SettableClock {
    private static final ZoneId UTC = ZoneId.of("UTC");

    private final Supplier<LocalDateTime> date;
    private final Consumer<Notice> notices;
    private ZoneId zone = UTC;

    public VirtualClock(Supplier<LocalDateTime> date, Consumer<Notice> notices) {
        this.date = date;
        this.notices = notices;
    }

    @Override
    public void set(LocalDateTime now) {
        notices.accept(new DateChanged(now));
    }

    @Override
    public void zone(@Nullable ZoneId chosen) {
        ZoneId before = zone;
        zone = Objects.requireNonNullElse(chosen, UTC);
        set(date.get().atZone(before).withZoneSameInstant(zone).toLocalDateTime());
    }
}
