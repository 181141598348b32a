package tiltbox.setup.doctor;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import tiltbox.core.readings.ComputerVitals;
import tiltbox.hal.io.Notice;

/** Reads the computer's temperature, supply and disk. */
public record VitalsReader(SystemFiles host, Path data, String version) {
    /** The kernel renews its under-voltage alarm every two seconds, so no dip falls between two looks. */
    private static final Duration EVERY = Duration.ofMillis(1500);

    ComputerVitals read() {
        String thousandths = host.text("/sys/class/thermal/thermal_zone0/temp");
        return new ComputerVitals(
                version,
                host.board(),
                thousandths.matches("-?[0-9]{1,6}") ? Integer.parseInt(thousandths) / 1000 : ComputerVitals.UNKNOWN,
                supply(),
                data.toFile().getUsableSpace() >> 20,
                data.toFile().getTotalSpace() >> 20);
    }

    private ComputerVitals.Supply supply() {
        for (String monitor : host.list("/sys/class/hwmon", "hwmon*")) {
            if (host.text(monitor + "/name").equals("rpi_volt")) {
                return host.text(monitor + "/in0_lcrit_alarm").equals("1")
                        ? ComputerVitals.Supply.LOW
                        : ComputerVitals.Supply.GOOD;
            }
        }
        return ComputerVitals.Supply.UNKNOWN;
    }

    /** Reports each change until its thread is interrupted. The first look waits until start-up is over. */
    public void watch(Consumer<Notice> notices) {
        ComputerVitals last = null;
        try {
            while (true) {
                Thread.sleep(EVERY);
                ComputerVitals now = read();
                if (!now.equals(last)) {
                    notices.accept(now);
                }
                last = now;
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
