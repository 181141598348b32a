package tiltbox.core.machine;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;

/** The date and the time of day at any moment, which is given in microseconds since power-on. */
final class CalendarClock {
    private LocalDateTime powerOn = LocalDateTime.of(1970, 1, 1, 0, 0);
    private LocalDate today = LocalDate.EPOCH;
    private long midnightMicros;

    void set(long micros, LocalDateTime now) {
        powerOn = now.minus(micros, ChronoUnit.MICROS);
        midnightMicros = micros;
    }

    LocalDateTime date(long micros) {
        return powerOn.plus(micros, ChronoUnit.MICROS);
    }

    /** Allocates nothing. */
    int hour(long micros) {
        long seconds = (powerOn.toLocalTime().toNanoOfDay() / 1000 + micros) / 1_000_000;
        return Math.floorMod(Math.floorDiv(seconds, 3600), 24);
    }

    /** Allocates only when the day has changed, or the clock has been set. */
    LocalDate today(long micros) {
        if (micros >= midnightMicros) {
            LocalDateTime now = date(micros);
            today = now.toLocalDate();
            midnightMicros = micros + now.until(today.plusDays(1).atStartOfDay(), ChronoUnit.MICROS);
        }
        return today;
    }
}
