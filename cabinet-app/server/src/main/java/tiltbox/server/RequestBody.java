package tiltbox.server;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import tiltbox.link.protocol.ResponseCode;

/**
 * A request's body on its way in. A read from the JDK's server cannot time out, so another thread does it, and this one
 * stays free to tell a stalled client why it is being dropped.
 */
final class RequestBody implements AutoCloseable {
    /** A body may take this many times as long as its longest silence. */
    static final int SILENCES = 10;

    private final byte[] bytes;
    private final Future<byte[]> reading;
    private volatile int received;
    private volatile long heardNanos = System.nanoTime();

    RequestBody(InputStream body, int length, ExecutorService threads) {
        bytes = new byte[length];
        reading = threads.submit(() -> read(body));
    }

    private byte[] read(InputStream body) throws IOException {
        for (int at = 0; at < bytes.length; ) {
            int count = body.read(bytes, at, bytes.length - at);
            if (count < 0) {
                throw new EOFException();
            }
            at += count;
            received = at;
            heardNanos = System.nanoTime();
        }
        return bytes;
    }

    byte[] await(Duration silence) throws RefusedRequestException, InterruptedException {
        long last = System.nanoTime() + SILENCES * silence.toNanos();
        while (true) {
            long now = System.nanoTime();
            long left = Math.min(heardNanos + silence.toNanos() - now, last - now);
            try {
                return reading.get(left, TimeUnit.NANOSECONDS);
            } catch (ExecutionException _) {
                throw new RefusedRequestException(ResponseCode.BAD_REQUEST, "the replay broke off" + progress());
            } catch (TimeoutException _) {
                if (left <= 0) {
                    throw new RefusedRequestException(
                            ResponseCode.STALLED, "the replay stopped coming, or came too slowly," + progress());
                }
            }
        }
    }

    private String progress() {
        return " after " + received + " of its " + bytes.length + " bytes";
    }

    /** Cuts the connection if the body is still coming, so answer first. */
    @Override
    public void close() {
        reading.cancel(true);
    }
}
