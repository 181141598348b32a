package tiltbox.hal.cctalk;

import java.io.IOException;

/** The bytes of a ccTalk bus. An exception means that the port itself has gone. */
public interface ByteLink {
    /** Opens the port if it is not open, throws away whatever has arrived unasked, and sends. */
    void send(byte[] bytes) throws IOException;

    /** The next byte, or -1 after this much silence. */
    int read(int timeoutMillis) throws IOException;
}
