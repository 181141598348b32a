package tiltbox.games.replay;

import java.nio.ByteBuffer;
import tiltbox.hal.io.BadInputException;

/** Reads what a {@link VarintWriter} wrote, and refuses to run past the end. */
final class VarintReader {
    private final byte[] bytes;
    private final int end;
    private int at;

    VarintReader(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    VarintReader(byte[] bytes, int from, int end) {
        this.bytes = bytes;
        this.end = end;
        at = from;
    }

    static BadInputException malformed(String how) {
        return new BadInputException("the replay is malformed: " + how);
    }

    boolean hasMore() {
        return at < end;
    }

    int next() {
        return bytes[skip(1)] & 0xFF;
    }

    ByteBuffer next(int length) {
        return ByteBuffer.wrap(bytes, skip(length), length);
    }

    long number() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int part = next();
            value |= (part & 0x7FL) << shift;
            if (part < 0x80) {
                return value;
            }
        }
        throw malformed("a number runs on for more than 64 bits");
    }

    long number(String what, long most) {
        long value = number();
        if (Long.compareUnsigned(value, most) > 0) {
            throw malformed(what + " is " + Long.toUnsignedString(value) + ", and the limit is " + most);
        }
        return value;
    }

    long signed() {
        long folded = number();
        return (folded >>> 1) ^ -(folded & 1);
    }

    private int skip(int length) {
        if (length > end - at) {
            throw malformed("one of its parts ends too soon");
        }
        at += length;
        return at - length;
    }
}
