package tiltbox.hal.cctalk;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.BadInputException;

/** A coin acceptor as the ccTalk specification describes one. The caller supplies the time, from any thread. */
public final class SimulatedAcceptor {
    private static final int SILENCE_MILLIS = 50;
    private static final int WATCHDOG_MILLIS = 1000;
    private static final int INHIBITED = 2;

    private final CcTalkPort port;
    private final int serial;
    private final List<String> coins;
    private final FrameParser parser;
    private final List<Integer> buffer = new ArrayList<>(Collections.nCopies(10, 0));
    private Set<Integer> lacking = Set.of();
    private int counter;
    private int mask;
    private boolean master;
    private int selfCheck;
    private long heardMillis;
    private long polledMillis;

    /** The coins are up to 16 names of six characters, such as US025A. */
    public SimulatedAcceptor(CcTalkPort port, int serial, List<String> coins) {
        if (coins.size() > 16 || !coins.stream().allMatch(id -> id.matches("[ -~]{6}"))) {
            throw new BadInputException("give up to 16 coins, each of six characters such as US025A, not " + coins);
        }
        this.port = port;
        this.serial = serial;
        this.coins = List.copyOf(coins);
        parser = new FrameParser(port.crc());
    }

    /** Makes it a model that has none of these commands, just switched on. An inhibit that it cannot set is off. */
    public synchronized SimulatedAcceptor without(Set<Integer> headers) {
        ignoring(headers).restart();
        return this;
    }

    /** Stops answering these commands, and leaves its inhibits as they are. */
    public synchronized SimulatedAcceptor ignoring(Set<Integer> headers) {
        lacking = Set.copyOf(headers);
        return this;
    }

    public synchronized boolean accepts(int position, long millis) {
        return master && ((mask >> (position - 1)) & 1) != 0 && millis - polledMillis <= WATCHDOG_MILLIS;
    }

    /** Drops a coin in, and says whether it stayed in the cash box. */
    public synchronized boolean insert(int position, long millis) {
        boolean accepted = accepts(position, millis);
        event(accepted ? position : 0, accepted ? 1 : INHIBITED);
        return accepted;
    }

    public synchronized void error(int code) {
        event(0, code);
    }

    /** What the self-check answers from now on; 0 is good. */
    public synchronized void selfCheck(int code) {
        selfCheck = code;
    }

    /** As after a dip in its supply: the buffer is empty and every coin is inhibited. */
    public synchronized void restart() {
        counter = 0;
        mask = lacking.contains(CcTalkHeader.SET_INHIBITS) ? 0xffff : 0;
        master = lacking.contains(CcTalkHeader.SET_MASTER_INHIBIT);
        Collections.fill(buffer, 0);
    }

    /** Takes one byte from the host, and returns what the host then hears: its echo, and any reply. */
    public synchronized byte[] hear(int next, long millis) {
        if (millis - heardMillis >= SILENCE_MILLIS) {
            parser.silence();
        }
        heardMillis = millis;
        CcTalkFrame request = parser.feed(next);
        List<Integer> data = request != null && request.destination() == port.address() ? answer(request) : null;
        byte[] reply = data == null
                ? new byte[0]
                : new CcTalkFrame(CcTalkFrame.HOST, port.address(), CcTalkHeader.REPLY, data).encode(port.crc());
        return port.echo()
                ? ByteBuffer.allocate(1 + reply.length)
                        .put((byte) next)
                        .put(reply)
                        .array()
                : reply;
    }

    /** Null for a command that it does not know, which gets no reply. */
    private @Nullable List<Integer> answer(CcTalkFrame request) {
        List<Integer> data = request.data();
        int header = request.header();
        int length = switch (header) {
            case CcTalkHeader.SET_INHIBITS -> 2;
            case CcTalkHeader.SET_MASTER_INHIBIT, CcTalkHeader.COIN_ID -> 1;
            default -> 0;
        };
        if (data.size() != length || lacking.contains(header)) {
            return null;
        }
        switch (header) {
            case CcTalkHeader.RESET -> restart();
            case CcTalkHeader.SET_INHIBITS -> mask = data.get(0) | (data.get(1) << 8);
            case CcTalkHeader.SET_MASTER_INHIBIT -> master = (data.getFirst() & 1) != 0;
            case CcTalkHeader.READ_EVENTS -> polledMillis = heardMillis;
            default -> {}
        }
        return switch (header) {
            case CcTalkHeader.SIMPLE_POLL,
                    CcTalkHeader.RESET,
                    CcTalkHeader.SET_INHIBITS,
                    CcTalkHeader.SET_MASTER_INHIBIT -> List.of();
            case CcTalkHeader.CATEGORY -> ascii("Coin Acceptor");
            case CcTalkHeader.MAKER -> ascii("Tiltbox");
            case CcTalkHeader.PRODUCT -> ascii("Simulator");
            case CcTalkHeader.SOFTWARE -> ascii("1");
            case CcTalkHeader.SERIAL -> List.of(serial & 0xff, (serial >> 8) & 0xff, (serial >> 16) & 0xff);
            case CcTalkHeader.OPTION_FLAGS -> List.of(0);
            case CcTalkHeader.COIN_ID -> {
                int index = data.getFirst() - 1;
                yield ascii(index >= 0 && index < coins.size() ? coins.get(index) : "......");
            }
            case CcTalkHeader.GET_INHIBITS -> List.of(mask & 0xff, mask >> 8);
            case CcTalkHeader.GET_MASTER_INHIBIT -> List.of(master ? 1 : 0);
            case CcTalkHeader.SELF_CHECK -> List.of(selfCheck);
            case CcTalkHeader.READ_EVENTS ->
                Stream.concat(Stream.of(counter), buffer.stream()).toList();
            default -> null;
        };
    }

    private void event(int first, int second) {
        counter = counter % 255 + 1;
        Collections.rotate(buffer, 2);
        buffer.set(0, first);
        buffer.set(1, second);
    }

    private static List<Integer> ascii(String text) {
        return text.chars().boxed().toList();
    }
}
