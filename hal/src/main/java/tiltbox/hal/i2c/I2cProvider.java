package tiltbox.hal.i2c;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import com.pi4j.io.exception.IOException;
import com.pi4j.io.i2c.I2C;
import com.pi4j.io.i2c.I2CBase;
import com.pi4j.io.i2c.I2CBusBase;
import com.pi4j.io.i2c.I2CConfig;
import com.pi4j.io.i2c.I2CProviderBase;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.Callable;
import tiltbox.hal.system.Kernel;
import tiltbox.hal.text.Explanation;

/**
 * Pi4J's I2C, on the kernel's i2c-dev. Every call is one {@code I2C_RDWR} of at most a write and then a read, which is
 * all that a Pi 4's controller accepts. Offsets are those of {@code struct i2c_msg} and {@code i2c_rdwr_ioctl_data}.
 */
final class I2cProvider extends I2CProviderBase {
    private static final long I2C_RDWR = 0x0707;
    private static final int CALL_SIZE = 16;
    private static final int CALL_COUNT = 8;
    private static final int MESSAGE_SIZE = 16;
    private static final int MESSAGE_FLAGS = 2;
    private static final int MESSAGE_LENGTH = 4;
    private static final int MESSAGE_DATA = 8;
    private static final short WRITE = 0;
    private static final short READ = 1;

    private final Kernel kernel;

    I2cProvider(Kernel kernel) {
        super("tiltbox-i2c", "i2c-dev with repeated starts");
        this.kernel = kernel;
    }

    @Override
    public I2C create(I2CConfig config) {
        var device = new Device(config);
        context.registry().add(device);
        return device;
    }

    private static final class SharedBus extends I2CBusBase {
        SharedBus(I2CConfig config) {
            super(config);
        }

        @Override
        public <R> R execute(I2C device, Callable<R> action) {
            return _execute(device, action);
        }
    }

    private final class Device extends I2CBase<SharedBus> {
        private final String path;
        private final short address;
        private final int fd;
        private final Arena arena = Arena.ofAuto();
        private final MemorySegment call = arena.allocate(CALL_SIZE, Long.BYTES);
        private final MemorySegment messages = arena.allocate(2 * MESSAGE_SIZE, Long.BYTES);
        private final MemorySegment sent = arena.allocate(I2cDevice.LONGEST_READ);
        private final MemorySegment received = arena.allocate(I2cDevice.LONGEST_READ);

        Device(I2CConfig config) {
            super(I2cProvider.this, config, new SharedBus(config));
            path = "/dev/i2c-" + config.bus();
            address = config.device().shortValue();
            fd = kernel.open(path);
            if (fd < 0) {
                String key = switch (-fd) {
                    case Kernel.ENOENT -> "sensor.bus.absent";
                    case Kernel.EACCES -> "sensor.bus.forbidden";
                    default -> "sensor.bus.unopened";
                };
                throw new IOException(Explanation.of(key, path, kernel.explain(fd)));
            }
        }

        @Override
        public int read() {
            transfer(0, 1);
            return Byte.toUnsignedInt(received.get(JAVA_BYTE, 0));
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            return fetch(0, into, offset, length);
        }

        @Override
        public int readRegister(int register) {
            transfer(put(0, register), 1);
            return Byte.toUnsignedInt(received.get(JAVA_BYTE, 0));
        }

        @Override
        public int readRegister(int register, byte[] into, int offset, int length) {
            return fetch(put(0, register), into, offset, length);
        }

        @Override
        public int readRegister(byte[] register, byte[] into, int offset, int length) {
            return fetch(put(0, register, 0, register.length), into, offset, length);
        }

        @Override
        public int write(byte value) {
            transfer(put(0, value), 0);
            return 1;
        }

        @Override
        public int write(byte[] data, int offset, int length) {
            return send(0, data, offset, length);
        }

        @Override
        public int writeRegister(int register, byte value) {
            transfer(put(put(0, register), value), 0);
            return 1;
        }

        @Override
        public int writeRegister(int register, byte[] data, int offset, int length) {
            return send(put(0, register), data, offset, length);
        }

        @Override
        public int writeRegister(byte[] register, byte[] data, int offset, int length) {
            return send(put(0, register, 0, register.length), data, offset, length);
        }

        @Override
        public void close() {
            if (isOpen) {
                kernel.close(fd);
            }
            super.close();
        }

        /** Puts a byte in the outgoing message, and gives the message's new length. */
        private int put(int at, int value) {
            sent.set(JAVA_BYTE, at, (byte) value);
            return at + 1;
        }

        private int put(int at, byte[] data, int offset, int length) {
            MemorySegment.copy(data, offset, sent, JAVA_BYTE, at, length);
            return at + length;
        }

        private int send(int alreadyPut, byte[] data, int offset, int length) {
            transfer(put(alreadyPut, data, offset, length), 0);
            return length;
        }

        private int fetch(int alreadyPut, byte[] into, int offset, int length) {
            // The kernel writes as much as it is told to, whatever room there is.
            if (length < 0 || length > received.byteSize()) {
                throw new IllegalArgumentException("cannot read " + length + " bytes at once");
            }
            transfer(alreadyPut, length);
            MemorySegment.copy(received, JAVA_BYTE, 0, into, offset, length);
            return length;
        }

        private void transfer(int writeLength, int readLength) {
            int count = message(message(0, WRITE, sent, writeLength), READ, received, readLength);
            call.set(JAVA_LONG, 0, messages.address());
            call.set(JAVA_INT, CALL_COUNT, count);
            int result = kernel.ioctl(fd, I2C_RDWR, call);
            if (result == count) {
                return;
            }
            String device = "0x" + Integer.toHexString(address) + " on " + path;
            // Controllers differ in how they report a byte that nobody acknowledged.
            boolean silent =
                    result >= 0 || result == -Kernel.EREMOTEIO || result == -Kernel.ENXIO || result == -Kernel.EIO;
            throw new IOException(
                    silent
                            ? "nothing answers at " + device
                            : "the transfer to " + device + " failed (" + kernel.explain(result) + ")");
        }

        /** Adds a message unless it is empty, and gives how many there are now. */
        private int message(int index, short direction, MemorySegment data, int length) {
            if (length == 0) {
                return index;
            }
            long at = (long) MESSAGE_SIZE * index;
            messages.set(JAVA_SHORT, at, address);
            messages.set(JAVA_SHORT, at + MESSAGE_FLAGS, direction);
            messages.set(JAVA_SHORT, at + MESSAGE_LENGTH, (short) length);
            messages.set(JAVA_LONG, at + MESSAGE_DATA, data.address());
            return index + 1;
        }
    }
}
