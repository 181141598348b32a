package tiltbox.runtime;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import tiltbox.core.machine.DateChanged;
import tiltbox.hal.io.RawInputs;

/** Tells the machine the date at power-on, and again whenever it has been set or has jumped. */
public final class WallClock {
    private static final long LOOK_EVERY_MICROS = 1_000_000;
    private static final long JUMP_MILLIS = 5000;

    private final RawInputs inputs;
    private @Nullable LocalDateTime powerOn;
    private long nextLook;

    public WallClock(RawInputs inputs) {
        this.inputs = inputs;
    }

    public static LocalDateTime now() {
        return LocalDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MILLIS);
    }

    public void look(long micros) {
        if (micros < nextLook) {
            return;
        }
        nextLook = micros + LOOK_EVERY_MICROS;
        LocalDateTime now = now();
        LocalDateTime implied = now.minus(micros, ChronoUnit.MICROS);
        if (powerOn == null || Math.abs(ChronoUnit.MILLIS.between(powerOn, implied)) > JUMP_MILLIS) {
            powerOn = implied;
            inputs.notice(micros, new DateChanged(now));
        }
    }
}
