package tiltbox.core.money;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tiltbox.hal.cctalk.ByteLink;
import tiltbox.hal.cctalk.SimulatedAcceptor;

/** A simulated acceptor at the end of a wire that misbehaves, on virtual time. */
final class BadLink implements ByteLink {
    private record Arrival(long millis, int value) {}

    final SimulatedAcceptor acceptor;
    long millis;

    /** The chance, for each exchange, of each of: lost, a byte lost, garbled each way, late. */
    double badness;

    long unpluggedUntil;
    long mishaps;

    /** Runs whenever time passes, so that things happen in the middle of exchanges too. */
    Runnable meanwhile = () -> {};

    private final ArrayDeque<Arrival> arriving = new ArrayDeque<>();
    private final Random random;

    BadLink(SimulatedAcceptor acceptor, Random random) {
        this.acceptor = acceptor;
        this.random = random;
    }

    void pass(long duration) {
        for (long left = duration; left > 0; left -= 20) {
            millis += Math.min(left, 20);
            meanwhile.run();
        }
    }

    @Override
    public void send(byte[] request) throws IOException {
        requirePlugged();
        arriving.removeIf(arrival -> arrival.millis() <= millis);
        pass(request.length);
        List<Integer> heard = new ArrayList<>();
        for (int value : damaged(IntStream.range(0, request.length)
                .mapToObj(i -> request[i] & 0xff)
                .toList())) {
            for (byte each : acceptor.hear(value, millis)) {
                heard.add(each & 0xff);
            }
        }
        List<Integer> back = damaged(heard);
        int lateFrom = happens() ? random.nextInt(2) * request.length : -1;
        long at = arriving.isEmpty() ? millis : arriving.getLast().millis();
        for (int i = 0; i < back.size(); i++) {
            at += i == lateFrom ? random.nextInt(30, 700) : 1;
            arriving.add(new Arrival(at, back.get(i)));
        }
    }

    @Override
    public int read(int timeoutMillis) throws IOException {
        requirePlugged();
        if (arriving.isEmpty() || arriving.getFirst().millis() > millis + timeoutMillis) {
            pass(timeoutMillis);
            return -1;
        }
        pass(arriving.getFirst().millis() - millis);
        return arriving.remove().value();
    }

    private List<Integer> damaged(List<Integer> bytes) {
        List<Integer> result = new ArrayList<>(bytes);
        if (result.size() > 1 && happens()) {
            // Two bytes at once, which the checksum misses one time in 256.
            result.set(random.nextInt(result.size()), random.nextInt(256));
            result.set(random.nextInt(result.size()), random.nextInt(256));
        }
        if (result.size() > 1 && happens()) {
            result.remove(/* index */ random.nextInt(result.size()));
        }
        return happens() ? List.of() : result;
    }

    private boolean happens() {
        boolean happens = random.nextDouble() < badness;
        mishaps += happens ? 1 : 0;
        return happens;
    }

    private void requirePlugged() throws IOException {
        if (millis < unpluggedUntil) {
            arriving.clear();
            throw new IOException("unplugged");
        }
    }
}
