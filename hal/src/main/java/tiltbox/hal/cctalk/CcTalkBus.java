package tiltbox.hal.cctalk;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;

/** The host's end of an exchange: the echo, the reply and the retries. Every command used here is safe to repeat. */
final class CcTalkBus {
    static final int ANY_LENGTH = -1;

    private static final int TRIES = 3;
    private static final int REPLY_MILLIS = 200;

    /** A device drops a partial frame after this long. */
    private static final int SILENCE_MILLIS = 50;

    /** Past this many bytes the line is babbling, and waiting for its silence would never end. */
    private static final int MOST_BYTES = 600;

    /** Made once, since it is the trouble after every byte of a reply but the last. */
    private static final Text GARBLED = Text.of("cctalk.bus.garbled");

    private final ByteLink wire;
    private final CcTalkPort port;
    private final Set<Integer> lacking = new HashSet<>();
    private final Text silence;
    private Text trouble = Text.NONE;

    CcTalkBus(ByteLink wire, CcTalkPort port) {
        this.wire = wire;
        this.port = port;
        silence = Text.of("cctalk.bus.silent", port.address());
    }

    /** The data of the reply, which must have this length. */
    List<Integer> ask(int header, int length, Integer... data) throws IOException {
        List<Integer> reply = retry(header, length, data);
        if (reply == null) {
            throw new IOException(new Explanation(trouble));
        }
        return reply;
    }

    /**
     * For answers that money depends on: asks until two in a row agree. A one-byte checksum passes one in 256 badly
     * damaged frames, and a reply names no command, so a late one can pass for the answer to the next question.
     */
    List<Integer> confirm(List<Integer> first, int header, int length, Integer... data) throws IOException {
        List<Integer> previous = first;
        for (int i = 0; i < 8; i++) {
            List<Integer> reply = ask(header, length, data);
            if (reply.equals(previous)) {
                return reply;
            }
            previous = reply;
        }
        throw new IOException(Explanation.of("cctalk.bus.changing"));
    }

    /** Null if the device has no answer to this. It says so by silence, so silence is checked against a poll. */
    @Nullable
    List<Integer> probe(int header, int length, Integer... data) throws IOException {
        for (int round = 0; round < 2; round++) {
            List<Integer> reply = retry(header, length, data);
            if (reply != null) {
                return reply;
            }
            ask(CcTalkHeader.SIMPLE_POLL, 0);
        }
        return null;
    }

    /** Null if the device lacks the command, which takes over a second to find out and is therefore remembered. */
    @Nullable
    List<Integer> askIfAble(int header, int length, Integer... data) throws IOException {
        List<Integer> reply = lacking.contains(header) ? null : probe(header, length, data);
        if (reply == null) {
            lacking.add(header);
        }
        return reply;
    }

    /** A confirmed answer, or none if the device lacks the command. */
    List<Integer> askSurelyIfAble(int header, int length) throws IOException {
        List<Integer> first = askIfAble(header, length);
        return first == null ? List.of() : confirm(first, header, length);
    }

    boolean lacks(int header) {
        return lacking.contains(header);
    }

    /** Another device may be there now. */
    void forgetDevice() {
        lacking.clear();
    }

    private @Nullable List<Integer> retry(int header, int length, Integer... data) throws IOException {
        List<Integer> reply = null;
        for (int i = 0; i < TRIES && reply == null; i++) {
            reply = once(header, length, REPLY_MILLIS, data);
        }
        return reply;
    }

    /** One try; null if no fitting reply came. */
    @Nullable
    List<Integer> once(int header, int length, int waitMillis, Integer... data) throws IOException {
        byte[] request = new CcTalkFrame(port.address(), CcTalkFrame.HOST, header, List.of(data)).encode(port.crc());
        wire.send(request);
        if (port.echo() && !echoed(request)) {
            return null;
        }
        trouble = silence;
        FrameParser parser = new FrameParser(port.crc());
        for (int count = 0; count < MOST_BYTES; count++) {
            int next = wire.read(count == 0 ? waitMillis : SILENCE_MILLIS);
            if (next < 0) {
                break;
            }
            CcTalkFrame frame = parser.feed(next);
            if (frame == null) {
                trouble = GARBLED;
            } else if (frame.destination() != CcTalkFrame.HOST) {
                trouble = Text.of("cctalk.bus.echoes");
                drain();
                return null;
            } else if (frame.header() != CcTalkHeader.REPLY) {
                trouble = frame.header() == CcTalkHeader.NAK
                        ? Text.of("cctalk.bus.refused", header)
                        : Text.of("cctalk.bus.busy");
            } else if ((port.crc() || frame.source() == port.address())
                    && (length == ANY_LENGTH
                            ? !frame.data().isEmpty()
                            : frame.data().size() == length)) {
                return frame.data();
            }
        }
        return null;
    }

    private boolean echoed(byte[] request) throws IOException {
        for (int i = 0; i < request.length; i++) {
            int next = wire.read(REPLY_MILLIS);
            if (next != (request[i] & 0xff)) {
                trouble = i == 0 && next <= CcTalkFrame.HOST
                        ? Text.of("cctalk.bus.no_echo")
                        : Text.of("cctalk.bus.wrong_echo");
                drain();
                return false;
            }
        }
        return true;
    }

    private void drain() throws IOException {
        int count = 0;
        while (count < MOST_BYTES && wire.read(SILENCE_MILLIS) >= 0) {
            count++;
        }
    }
}
