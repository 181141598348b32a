package tiltbox.games.replay;

import java.nio.ByteBuffer;
import java.util.zip.Deflater;

/**
 * One column of a replay, compressed a slice at a time while the game is played. A whole game at once would take the
 * store long enough to hold up a coin.
 */
final class ColumnWriter {
    /** Small enough to go unnoticed in a frame. */
    private static final int SLICE_BYTES = 512;

    final VarintWriter bytes;

    private final byte[] slice = new byte[SLICE_BYTES];
    private final byte[] block = new byte[4096];
    private final Attempt matched;
    /** Searching noise for repeats makes it longer. */
    private final Attempt counted;

    private int compressed;

    ColumnWriter(int room) {
        bytes = new VarintWriter(room);
        matched = new Attempt(Deflater.DEFAULT_STRATEGY, room);
        counted = new Attempt(Deflater.HUFFMAN_ONLY, room);
    }

    /** Compresses each whole slice that has been written. */
    void keepUp() {
        while (bytes.size() - compressed >= SLICE_BYTES) {
            compress(SLICE_BYTES);
        }
    }

    /** The shorter raw DEFLATE stream. Nothing may be written afterwards. */
    ByteBuffer finish() {
        keepUp();
        compress(bytes.size() - compressed);
        byte[] withRepeats = matched.finish();
        byte[] without = counted.finish();
        return ByteBuffer.wrap(without.length < withRepeats.length ? without : withRepeats);
    }

    private void compress(int length) {
        bytes.copy(compressed, slice, length);
        compressed += length;
        matched.take(length);
        counted.take(length);
    }

    private final class Attempt {
        private final Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        private final VarintWriter stream;

        Attempt(int strategy, int room) {
            stream = new VarintWriter(room);
            deflater.setStrategy(strategy);
            drain(); // a strategy takes effect at the next call, which must have no input
        }

        void take(int length) {
            deflater.setInput(slice, 0, length);
            while (!deflater.needsInput()) {
                drain();
            }
        }

        byte[] finish() {
            try (deflater) {
                deflater.finish();
                while (!deflater.finished()) {
                    drain();
                }
            }
            return stream.toArray();
        }

        private void drain() {
            stream.add(block, deflater.deflate(block));
        }
    }
}
