package tiltbox.games.replay;

import java.util.Arrays;

/** Bytes being written, with numbers at seven bits to a byte, lowest first. */
final class VarintWriter {
    private byte[] bytes;
    private int size;

    VarintWriter(int room) {
        bytes = new byte[room];
    }

    VarintWriter add(int oneByte) {
        makeRoom(1);
        bytes[size++] = (byte) oneByte;
        return this;
    }

    VarintWriter add(byte[] more) {
        return add(more, more.length);
    }

    VarintWriter add(byte[] more, int length) {
        makeRoom(length);
        System.arraycopy(more, 0, bytes, size, length);
        size += length;
        return this;
    }

    void copy(int from, byte[] into, int length) {
        System.arraycopy(bytes, from, into, 0, length);
    }

    VarintWriter number(long unsigned) {
        long left = unsigned;
        for (; (left & ~0x7FL) != 0; left >>>= 7) {
            add((int) left | 0x80);
        }
        return add((int) left);
    }

    /** 0, -1, 1, -2 become 0, 1, 2, 3, so that a small number is short whatever its sign. */
    VarintWriter signed(long value) {
        return number((value << 1) ^ (value >> 63));
    }

    int size() {
        return size;
    }

    byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
        }
    }
}
