package tiltbox.hal.i2c;

import java.io.IOException;

/** An I2C bus, for one thread. Whoever made it closes it. */
public interface I2cBus {
    /**
     * The device at a 7-bit address. Nothing is sent, so a device that is absent fails only at its first transfer.
     * Asking again for the same address is cheap and leaks nothing.
     *
     * @throws IOException if the bus itself is missing or not ours to use; asking later may succeed
     */
    I2cDevice at(int address) throws IOException;
}
