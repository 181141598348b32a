package tiltbox.hal.gpio;

import java.util.HashMap;
import java.util.Map;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;

/** Tells the cabinet when a GPIO fault begins, changes or ends, and keeps quiet through the retries in between. */
final class GpioFaults {
    private final PowerOnClock clock;
    private final RawInputs into;
    private final Map<String, Fault> active = new HashMap<>();

    GpioFaults(PowerOnClock clock, RawInputs into) {
        this.clock = clock;
        this.into = into;
    }

    void report(String subject, RuntimeException cause) {
        report(subject, Explanation.in(cause));
    }

    synchronized void report(String subject, Text message) {
        var fault = new Fault(Fault.Kind.GPIO, subject, message);
        if (!fault.equals(active.put(subject, fault))) {
            into.notice(clock.micros(), fault);
        }
    }

    synchronized void clear(String subject) {
        if (active.remove(subject) != null) {
            into.notice(clock.micros(), Fault.over(Fault.Kind.GPIO, subject));
        }
    }
}
