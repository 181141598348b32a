package tiltbox.hal.i2c;

import java.io.IOException;

/** One device at one address. Each call is one transfer and waits for the bus, so the loop's thread never makes one. */
public interface I2cDevice {
    /** The most that one read may ask for: the largest FIFO among the chips that we drive. */
    int LONGEST_READ = 4096;

    /** Writes one byte. Fails, in an operator's words, if the bus is missing or the device does not answer. */
    void write(int register, int value) throws IOException;

    /** Sends the register's number and, after a repeated start, reads into the first {@code length} bytes. */
    void read(int register, byte[] into, int length) throws IOException;
}
