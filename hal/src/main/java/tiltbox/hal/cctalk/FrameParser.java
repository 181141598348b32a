package tiltbox.hal.cctalk;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers bytes into frames. ccTalk has no start byte, so only silence brings it back into step after an error. */
final class FrameParser {
    private final boolean crc;
    private final byte[] bytes = new byte[260];
    private int count;

    FrameParser(boolean crc) {
        this.crc = crc;
    }

    /** The frame that this byte completes, if its check is right. */
    @Nullable
    CcTalkFrame feed(int next) {
        bytes[count++] = (byte) next;
        if (count < 5 || count < at(1) + 5) {
            return null;
        }
        int length = count;
        count = 0;
        CcTalkFrame frame = new CcTalkFrame(
                at(0),
                crc ? 0 : at(2),
                at(3),
                IntStream.range(4, length - 1).mapToObj(this::at).toList());
        return Arrays.equals(frame.encode(crc), 0, length, bytes, 0, length) ? frame : null;
    }

    /** Drops a partial frame. */
    void silence() {
        count = 0;
    }

    private int at(int index) {
        return bytes[index] & 0xff;
    }
}
