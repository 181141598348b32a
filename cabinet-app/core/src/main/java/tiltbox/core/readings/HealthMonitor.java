package tiltbox.core.readings;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.Fault;
import tiltbox.hal.text.Text;

/** Follows the computer's {@link ComputerVitals}, and raises the faults of power and heat. */
public final class HealthMonitor {
    /** A weak supply dips whenever a coil fires. That is one fault, which ends when it has held for this long. */
    private static final long STEADY_MICROS = 600_000_000;

    private static final int COOLED_CELSIUS = ComputerVitals.THROTTLES_CELSIUS - 5;
    private static final String SUPPLY = "supply";
    private static final String PROCESSOR = "processor";

    private final Consumer<Fault> faults;
    private @Nullable ComputerVitals latest;
    private int hottest = ComputerVitals.UNKNOWN;
    private int dips;
    private boolean low;
    private long steadyAtMicros = Long.MAX_VALUE;

    HealthMonitor(Consumer<Fault> faults) {
        this.faults = faults;
    }

    public void heard(long micros, ComputerVitals vitals) {
        latest = vitals;
        hottest = Math.max(hottest, vitals.celsius());
        if (low != (vitals.supply() == ComputerVitals.Supply.LOW)) {
            low = !low;
            steadyAtMicros = low ? Long.MAX_VALUE : micros + STEADY_MICROS;
            if (low) {
                dips++;
                faults.accept(new Fault(Fault.Kind.POWER, SUPPLY, Text.of("fault.low_voltage")));
            }
        }
        // A laptop is made to run hotter.
        if (vitals.onPi() && vitals.celsius() >= ComputerVitals.THROTTLES_CELSIUS) {
            faults.accept(new Fault(Fault.Kind.HEAT, PROCESSOR, Text.of("fault.hot")));
        } else if (vitals.celsius() <= COOLED_CELSIUS) {
            faults.accept(Fault.over(Fault.Kind.HEAT, PROCESSOR));
        }
    }

    public void tick(long micros) {
        if (micros >= steadyAtMicros) {
            steadyAtMicros = Long.MAX_VALUE;
            faults.accept(Fault.over(Fault.Kind.POWER, SUPPLY));
        }
    }

    /** Null until the first look, and in a hand-written trace. */
    public @Nullable ComputerVitals latest() {
        return latest;
    }

    public int hottest() {
        return hottest;
    }

    /** How often the supply has dropped since power-on. */
    public int dips() {
        return dips;
    }
}
