package tiltbox.hal.i2c;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tiltbox.hal.system.Kernel;

class LinuxI2cBusTest {
    private final I2cDev kernel = new I2cDev();
    private final LinuxI2cBus bus = new LinuxI2cBus(1, kernel);
    private final byte[] bytes = new byte[4];

    @AfterEach
    void everyFileIsClosed() {
        bus.close();
        assertThat(kernel.openFiles).isZero();
    }

    @Test
    void aReadIsOneTransferWithARepeatedStart() throws IOException {
        bus.at(0x68).write(0x6B, 0x80);
        bus.at(0x68).read(0xA8, bytes, 3);

        assertThat(kernel.transfers).containsExactly("68 write 6b80", "68 write a8, 68 read 3");
        assertThat(bytes).containsExactly(7, 7, 7, 0);
        assertThat(kernel.openFiles).isOne();
    }

    @Test
    void probingAbsentDevicesLeaksNothingAndOneThatReturnsIsRead() throws IOException {
        I2cDevice device = bus.at(0x53);
        kernel.transferError = Kernel.EREMOTEIO;
        for (int i = 0; i < 3; i++) {
            assertThatIOException()
                    .isThrownBy(() -> bus.at(0x53).read(0, bytes, 1))
                    .withMessage("nothing answers at 0x53 on /dev/i2c-1");
        }
        kernel.transferError = 0;
        device.read(0, bytes, 1);

        assertThat(bytes[0]).isEqualTo((byte) 7);
    }

    @Test
    void aBusThatIsMissingOrForbiddenSaysWhatToDoAndMayComeLater() throws IOException {
        kernel.openError = Kernel.ENOENT;
        assertThatIOException().isThrownBy(() -> bus.at(0x68)).withMessageContainingAll("/dev/i2c-1", "config.txt");
        kernel.openError = Kernel.EACCES;
        assertThatIOException().isThrownBy(() -> bus.at(0x68)).withMessageContaining("i2c group");
        kernel.openError = 0;
        bus.at(0x68).write(1, 2);

        assertThat(kernel.transfers).hasSize(1);
    }

    @Test
    void aReadLongerThanTheBufferNeverReachesTheKernel() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bus.at(0x68).read(0, new byte[8192], I2cDevice.LONGEST_READ + 1));
        assertThat(kernel.transfers).isEmpty();
    }

    @Test
    void aClosedBusOpensNothingMore() throws IOException {
        I2cDevice device = bus.at(0x68);
        bus.close();

        assertThatIOException().isThrownBy(() -> device.write(1, 2)).withMessageContaining("closed");
    }

    /** Writes down each transfer's messages, and answers every read with sevens. */
    private static final class I2cDev implements Kernel {
        final List<String> transfers = new ArrayList<>();
        int openError;
        int transferError;
        int openFiles;

        @Override
        public int open(String path) {
            openFiles += openError == 0 ? 1 : 0;
            return openError == 0 ? 3 : -openError;
        }

        @Override
        @SuppressWarnings("restricted")
        public int ioctl(int fd, long request, MemorySegment call) {
            assertThat(request).isEqualTo(0x0707);
            int count = call.get(JAVA_INT, 8);
            MemorySegment messages = call.get(ADDRESS, 0).reinterpret(16L * count);
            var transfer = new StringJoiner(", ");
            for (long at = 0; at < messages.byteSize(); at += 16) {
                MemorySegment data = messages.get(ADDRESS, at + 8).reinterpret(messages.get(JAVA_SHORT, at + 4));
                String what = messages.get(JAVA_SHORT, at + 2) == 1
                        ? " read " + data.fill((byte) 7).byteSize()
                        : " write " + HexFormat.of().formatHex(data.toArray(JAVA_BYTE));
                transfer.add(Integer.toHexString(messages.get(JAVA_SHORT, at)) + what);
            }
            transfers.add(transfer.toString());
            return transferError == 0 ? count : -transferError;
        }

        @Override
        public void close(int fd) {
            openFiles--;
        }

        @Override
        public String explain(int result) {
            return "error " + -result;
        }

        @Override
        public List<String> devices(String prefix) {
            throw new AssertionError();
        }

        @Override
        public int read(int fd, MemorySegment into) {
            throw new AssertionError();
        }

        @Override
        public int poll(MemorySegment fds, int count) {
            throw new AssertionError();
        }

        @Override
        public long monotonicNanos() {
            throw new AssertionError();
        }
    }
}
