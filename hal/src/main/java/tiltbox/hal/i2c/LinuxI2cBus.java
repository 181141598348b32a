package tiltbox.hal.i2c;

import com.pi4j.context.Context;
import com.pi4j.exception.Pi4JException;
import com.pi4j.io.i2c.I2C;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.system.Kernel;
import tiltbox.hal.system.Pi4jContexts;

/** A real bus, {@code /dev/i2c-N}. It need not exist yet: nothing is opened until a device is asked for. */
public final class LinuxI2cBus implements I2cBus, AutoCloseable {
    private final int number;
    private final Context pi4j;
    private final Map<Integer, Device> devices = new HashMap<>();

    public LinuxI2cBus(int number, Kernel kernel) {
        this.number = number;
        pi4j = Pi4jContexts.with(new I2cProvider(kernel));
    }

    @Override
    public synchronized I2cDevice at(int address) throws IOException {
        Device device = devices.computeIfAbsent(address, Device::new);
        device.opened();
        return device;
    }

    @Override
    public synchronized void close() {
        if (!pi4j.isShutdown()) {
            pi4j.shutdown();
        }
    }

    private final class Device implements I2cDevice {
        private final int address;
        private @Nullable I2C open;

        Device(int address) {
            this.address = address;
        }

        @Override
        public void write(int register, int value) throws IOException {
            synchronized (LinuxI2cBus.this) {
                I2C i2c = opened();
                try {
                    i2c.writeRegister(register, (byte) value);
                } catch (Pi4JException e) {
                    throw failed(i2c, e);
                }
            }
        }

        @Override
        public void read(int register, byte[] into, int length) throws IOException {
            synchronized (LinuxI2cBus.this) {
                I2C i2c = opened();
                try {
                    i2c.readRegister(register, into, 0, length);
                } catch (Pi4JException e) {
                    throw failed(i2c, e);
                }
            }
        }

        I2C opened() throws IOException {
            if (pi4j.isShutdown()) {
                throw new IOException("I2C bus " + number + " has been closed");
            }
            try {
                if (open == null) {
                    open = pi4j.create(I2C.newConfigBuilder(pi4j)
                            .id("i2c-" + number + "-" + address)
                            .bus(number)
                            .device(address)
                            .build());
                }
                return open;
            } catch (Pi4JException e) {
                throw new IOException(e.getMessage(), e);
            }
        }

        /** Lets go of the bus, since an adapter that was unplugged cannot return while we hold its old self. */
        private IOException failed(I2C i2c, Pi4JException cause) {
            pi4j.shutdown(i2c);
            open = null;
            return new IOException(cause.getMessage(), cause);
        }
    }
}
