package tiltbox.games.replay;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import tiltbox.games.Score;

/** Replay files whose frames are sound and whose contents are not. */
public final class Forgeries {
    private Forgeries() {}

    /** Puts the length and the checksum right, so that the reader has to look inside. */
    static byte[] sealed(byte[] file) {
        ByteBuffer frame = ByteBuffer.wrap(file).putInt(5, file.length);
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - 4);
        return frame.putInt(file.length - 4, (int) crc.getValue()).array();
    }

    static byte[] withColumns(Replay replay, byte[]... columns) {
        List<ByteBuffer> deflated =
                Arrays.stream(columns).map(Forgeries::deflated).toList();
        return ReplayFile.write(
                Toy.altered(replay, replay.micros(), replay.outcome(), new PackedSignals(1, columns, deflated)));
    }

    private static ByteBuffer deflated(byte[] column) {
        ColumnWriter writer = new ColumnWriter(64);
        writer.bytes.add(column);
        return writer.finish();
    }

    /** A few kilobytes that unpack to so many inputs, each of which opens LEFT at time 0. */
    public static byte[] bomb(Replay replay, int inputs) {
        return withColumns(replay, new byte[inputs], new byte[0], new byte[0], new byte[inputs]);
    }

    static Replay sample() {
        return Toy.POINTS.earning(Score.of(1234), new Score(77, true, 300));
    }
}
