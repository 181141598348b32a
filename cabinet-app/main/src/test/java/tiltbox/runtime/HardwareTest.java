package tiltbox.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.io.Output;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.system.PowerOnClock;
import tiltbox.setup.config.CabinetFile;

class HardwareTest {
    @Test
    @Timeout(60)
    void eachDeviceThatIsMissingIsAFaultThatNamesIt(@TempDir Path folder) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("cabinet.toml"), """
                gpio.chip = "no-such-chip"
                inputs.start = 1
                outputs.meter = 2
                accelerometer.bus = 255
                cctalk.port = '%s'
                """.formatted(folder.resolve("no-such-port")));
        Map<Fault.Kind, String> faults = new EnumMap<>(Fault.Kind.class);
        var listener = (RawInputs) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {RawInputs.class}, (_, _, args) -> {
                    if (args[1] instanceof Fault fault) {
                        faults.put(fault.kind(), fault.message().toString());
                    }
                    return null;
                });
        var clock = new PowerOnClock();
        var queue = new InputQueue();

        try (var hardware = new Hardware(CabinetFile.read(file), clock, queue)) {
            while (faults.size() < 3) {
                hardware.outputs().pulse(Output.METER, 1);
                hardware.drain();
                queue.release(clock.micros(), listener);
                Thread.sleep(10);
            }
        }

        assertThat(faults.get(Fault.Kind.GPIO)).contains("no-such-chip");
        assertThat(faults.get(Fault.Kind.SENSOR)).contains("/dev/i2c-255");
        assertThat(faults.get(Fault.Kind.COIN_MECH)).contains("no-such-port");
    }
}
